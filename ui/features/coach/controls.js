// The coach's buttons on the page for playing alone. The coach itself is loaded when it is first wanted.

import { find, hide } from "../../components/dom.js";
import { toast } from "../../components/toast.js";
import { onPreferences, preferences, setPreference } from "../../device/preferences.js";
import { reasonOf } from "./ask.js";
import { openReview } from "./open-review.js";

/** @import { Board } from "../../board/board.js" */
/** @import { SoloGame } from "../../play/game.js" */
/** @import { Coach } from "./coach.js" */

/**
 * Gives the actions, by name.
 * @param {SoloGame} game @param {Board} board
 * @param {(shown: boolean) => void} onToggle Told when the coach comes and goes.
 */
export function bindCoach(game, board, onToggle) {
  const hint = find('[data-action="hint"]', HTMLButtonElement);
  const outlook = find('[data-action="outlook"]', HTMLButtonElement);
  const cost = find("#light-cost", HTMLElement);
  /** @type {Promise<Coach> | null} */
  let loading = null;
  /** @param {(coach: Coach) => unknown} use @param {(reason: string) => unknown} complain */
  const withCoach = (use, complain = toast) => {
    loading ??= import("./coach.js").then(({ Coach }) => new Coach(game, board, onToggle));
    loading.then(use, (error) => {
      loading = null;
      complain(reasonOf(error));
    });
  };
  const quietly = () => {};
  const wakeForLight = () => preferences.live_verdict && withCoach(quietly, quietly);
  const showCost = () => hide(cost, !preferences.live_verdict || game.round.ranked);

  onPreferences(showCost);
  game.on("change", showCost);
  onPreferences(wakeForLight);
  game.on("deal", wakeForLight);
  game.on("change", () => {
    for (const button of [hint, outlook]) hide(button, game.round.ranked);
    hint.toggleAttribute("disabled", game.board.state !== "playing");
    outlook.toggleAttribute("disabled", game.board.state === "won");
  });

  /** @param {HTMLButtonElement} button @param {"hint" | "outlook"} question */
  const ask = (button, question) => {
    if (button.hidden || button.disabled) return;
    withCoach((coach) => coach[question]());
  };
  return {
    hint: () => ask(hint, "hint"),
    outlook: () => ask(outlook, "outlook"),
    "light-off": () => {
      setPreference("live_verdict", false);
      board.focus();
    },
    review: async () => {
      const reason = await game.stored().catch(reasonOf);
      if (reason) return toast(reason);
      const { code, round } = game;
      const playOn = round.ranked ? undefined : (/** @type {number} */ moves) => game.rewindTo(moves);
      if (game.board.state !== "playing") openReview({ code, round: round.number, playOn });
    },
  };
}
