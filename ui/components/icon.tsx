import type { ButtonHTMLAttributes } from "preact";
import ICONS from "../art/icons.svg";

/** A decorative icon. @param props The names are the ids in art/icons.svg. */
export const Icon = ({ name }: { name: string }) => (
  <svg class="icon" aria-hidden="true">
    <use href={`${ICONS}#${name}`} />
  </svg>
);

export const IconButton = ({
  icon,
  label,
  class: look = "quiet",
  ...rest
}: { icon: string; label: string; class?: string } & ButtonHTMLAttributes) => (
  <button type="button" class={`button icon-only ${look}`} aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);
