// The three kinds of button that the play screen has many of.

import type { ButtonHTMLAttributes } from "preact";
import { Icon } from "../components/icon";
import { t } from "../i18n/messages";

type Props = { label: string; run: () => unknown } & ButtonHTMLAttributes;

/** One of the five beside the board. */
export const Tool = ({
  icon,
  label,
  shortcut,
  run,
  ...rest
}: Props & { icon: string; shortcut?: string }) => (
  <button
    type="button"
    class="button"
    aria-keyshortcuts={shortcut}
    // Translators: a button's name, and the key that does the same.
    title={shortcut && t("{action} ({key})", { action: label, key: shortcut })}
    onClick={() => run()}
    {...rest}
  >
    <Icon name={icon} />
    {label}
  </button>
);

/** A row of a menu, which it closes. */
export const MenuItem = ({ icon, label, run, ...rest }: Props & { icon: string }) => (
  <button type="button" data-closes onClick={() => run()} {...rest}>
    <Icon name={icon} />
    {label}
  </button>
);

export const Button = ({ label, run, ...rest }: Props) => (
  <button type="button" class="button" onClick={() => run()} {...rest}>
    {label}
  </button>
);
