// Icons, and the buttons and links that carry them.

import type { ComponentChildren, ComponentProps } from "preact";
import ICONS from "../art/icons.svg";
import { t } from "../i18n/messages";

/** `look` adds classes, such as "small primary", to those of a button. `class` replaces them. */
type Face = { icon?: string; label?: ComponentChildren; look?: string };
type Props = ComponentProps<"button"> & Face;

/** A decorative icon. The names are the ids in art/icons.svg. */
export const Icon = ({ name }: { name: string }) => (
  <svg class="icon" aria-hidden="true">
    <use href={`${ICONS}#${name}`} />
  </svg>
);

export const Button = ({ icon, label, look = "", ...rest }: Props) => (
  <button type="button" class={`button ${look}`.trim()} {...rest}>
    {icon && <Icon name={icon} />}
    {label}
  </button>
);

export const LinkButton = ({ icon, label, look = "", ...rest }: ComponentProps<"a"> & Face) => (
  <a class={`button ${look}`.trim()} {...rest}>
    {icon && <Icon name={icon} />}
    {label}
  </a>
);

/** Its label is only spoken, and shown as a tip. */
export const IconButton = ({ label, look = "quiet", ...rest }: Props & { label: string }) => (
  <Button look={`icon-only ${look}`} aria-label={label} title={label} {...rest} />
);

/** A row of a menu, which it closes. */
export const MenuItem = (props: Props) => <Button class="" data-closes {...props} />;

export const MenuLink = (props: ComponentProps<"a"> & Face) => <LinkButton class="" {...props} />;

/** One of the five beside the board. */
export function Tool({ shortcut, ...rest }: Props & { label: string; shortcut?: string }) {
  // Translators: a button's name, and the key that does the same.
  const title = shortcut && t("{action} ({key})", { action: rest.label, key: shortcut });
  return <Button aria-keyshortcuts={shortcut} title={title} {...rest} />;
}
