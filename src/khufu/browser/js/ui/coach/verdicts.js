import { withSuits } from "../cards/names.js";
import { element } from "../dom.js";

/**
 * @typedef {object} Outlook
 * @property {keyof typeof VERDICTS} state
 * @property {string | null} reason
 * @property {number | null} undo
 */

export const VERDICTS = {
  winnable: { picture: "check", words: "Yes, you can still win" },
  no_longer_winnable: { picture: "cross", words: "No, not any more" },
  never_winnable: { picture: "cross", words: "No, this deal never could be won" },
  unknown: { picture: "question", words: "Not known" },
};

/** @param {Outlook} outlook */
export function verdictInWords({ state, reason }) {
  const cause = state === "unknown" ? "the solver could not settle this position in time" : reason;
  const verdict = element("b", { "data-verdict": state }, VERDICTS[state].words, cause ? ":" : ".");
  return cause ? [verdict, ...withSuits(` ${cause}.`)] : [verdict];
}
