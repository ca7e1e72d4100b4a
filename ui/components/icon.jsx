import ICONS from "../art/icons.svg";

/** A decorative icon. @param {{name: string}} props The names are the ids in art/icons.svg. */
export const Icon = ({ name }) => (
  <svg class="icon" aria-hidden="true">
    <use href={`${ICONS}#${name}`} />
  </svg>
);

/** @param {{icon: string, label: string, class?: string} & import("preact").ButtonHTMLAttributes} props */
export const IconButton = ({ icon, label, class: look = "quiet", ...rest }) => (
  <button type="button" class={`button icon-only ${look}`} aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);
