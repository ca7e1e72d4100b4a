// The three kinds of button that the play screen has many of.

import { Icon } from "../components/icon.jsx";
import { t } from "../i18n/messages.js";

/** @typedef {{label: string, run: () => unknown} & import("preact").ButtonHTMLAttributes} Props */

/** One of the five beside the board. @param {Props & {icon: string, shortcut?: string}} props */
export const Tool = ({ icon, label, shortcut, run, ...rest }) => (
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

/** A row of a menu, which it closes. @param {Props & {icon: string}} props */
export const MenuItem = ({ icon, label, run, ...rest }) => (
  <button type="button" data-closes onClick={() => run()} {...rest}>
    <Icon name={icon} />
    {label}
  </button>
);

/** @param {Props} props */
export const Button = ({ label, run, ...rest }) => (
  <button type="button" class="button" onClick={() => run()} {...rest}>
    {label}
  </button>
);
