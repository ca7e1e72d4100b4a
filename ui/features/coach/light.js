import { find, icon } from "../../components/dom.js";
import { inTurn, t } from "../../i18n/messages.js";
import { VERDICTS } from "./verdicts.js";

/** The live light: the button of "Can I win?" takes the colour and the sign of the answer. */
export class Light {
  #button = find('[data-action="outlook"]', HTMLButtonElement);
  #title = this.#button.title;

  /** The answer shown is for an earlier position. */
  dim() {
    this.#button.toggleAttribute("data-stale", true);
  }

  /** Null turns it off. Gives what to tell a screen reader, if it has changed. @param {keyof typeof VERDICTS | null} state */
  show(state) {
    const button = this.#button;
    button.removeAttribute("data-stale");
    if (state === button.getAttribute("data-verdict")) return null;
    if (state) button.dataset.verdict = state;
    else delete button.dataset.verdict;
    button.title = state ? VERDICTS[state].words : this.#title;
    button.querySelector(".icon")?.replaceWith(icon(state ? VERDICTS[state].picture : "eye"));
    return state && inTurn(t("Can I win?"), VERDICTS[state].words);
  }
}
