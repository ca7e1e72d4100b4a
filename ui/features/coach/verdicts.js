import { withSuits } from "../../components/cards/names.js";
import { element } from "../../components/dom.js";
import { t } from "../../i18n/messages.js";

/**
 * @typedef {object} Outlook
 * @property {keyof typeof VERDICTS} state
 * @property {string | null} reason
 * @property {number | null} undo
 */

export const VERDICTS = {
  winnable: { picture: "check", words: t("Yes, you can still win.") },
  no_longer_winnable: { picture: "cross", words: t("No, not any more.") },
  never_winnable: { picture: "cross", words: t("No, this deal never could be won.") },
  unknown: { picture: "question", words: t("Not known.") },
};

/** @param {Outlook} outlook */
export function verdictInWords({ state, reason }) {
  const cause = state === "unknown" ? t("The solver could not settle this position in time.") : reason;
  const verdict = element("b", { "data-verdict": state }, VERDICTS[state].words);
  return cause ? [verdict, " ", ...withSuits(cause)] : [verdict];
}
