// What the buttons and keys of the page do. A button names its action with `data-action`.

import { ApiError } from "../../api.js";
import { isForTheGame } from "../../board/keyboard.js";
import { t } from "../../i18n/messages.js";
import { confirmed } from "../../ui/confirm.js";
import { openDialog } from "../../ui/dialog.js";
import { find, hide } from "../../ui/dom.js";
import { keyOf } from "../../ui/keys.js";
import { toast } from "../../ui/toast.js";

/** @import { SoloGame } from "./game.js" */

/** @type {Record<string, string>} */
const KEYS = { u: "undo", r: "redo", n: "new-deal", c: "count", h: "hint", w: "outlook", "?": "help" };
/** @type {Record<string, string>} */
const CONTROL_KEYS = { z: "undo", y: "redo" };
/** The actions that are commands on the board, and so not always possible. */
const COMMANDS = /** @type {const} */ ({
  undo: "undo",
  redo: "redo",
  restart: "restart",
  "give-up": "give_up",
});

let dealing = false;
export let dismissWayBack = () => {};

/** @param {{code: string, deal: number | string | null, ranked?: boolean}} kept */
export function offerWayBack({ code, deal, ranked }) {
  const kept =
    typeof deal === "number"
      ? t("Deal {number} is kept for later.", { number: String(deal) })
      : t("Your last game is kept for later.");
  const action = { label: t("Go back"), run: () => location.assign(`/t/${code}`) };
  const text = ranked ? t("Today’s deal is waiting, and its clock is running.") : kept;
  dismissWayBack = toast(text, { action });
}

/**
 * Deals again, one request at a time. Gives the reason if it could not.
 * @param {SoloGame} game @param {Parameters<SoloGame["start"]>[0]} [wishes]
 */
export async function dealAgain(game, wishes) {
  if (dealing) return null;
  dealing = true;
  const { deal, ranked } = game.round;
  const kept = (game.begun || ranked) && game.board.state === "playing" && { code: game.code, deal, ranked };
  try {
    await game.start(wishes);
    dismissWayBack();
    if (kept) offerWayBack(kept);
    return null;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.message;
  } finally {
    dealing = false;
  }
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const key = keyOf(event);
  if (!event.ctrlKey && !event.metaKey) return KEYS[key];
  return key === "z" && event.shiftKey ? "redo" : CONTROL_KEYS[key];
}

/** @param {SoloGame} game @param {Record<string, () => unknown>} more Actions of other parts of the page. */
export function bindActions(game, more) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    undo: () => game.undo(),
    redo: () => game.redo(),
    restart: () =>
      game.client.act({ type: "restart" }) &&
      toast(t("Back at the start. Redo, under More, brings your moves back.")),
    "give-up": async () => {
      const final = game.round.ranked && !game.board.stuck;
      const cost = t("This is your ranked attempt, and your score so far goes on the leaderboard.");
      if (!final || (await confirmed(t("Give up today’s deal?"), cost, t("Give up"))))
        game.client.act({ type: "give_up" });
    },
    "new-deal": () => dealAgain(game).then((reason) => reason && toast(reason)),
    help: () => openDialog("help"),
    ...more,
  };

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-action]");
    if (button) actions[button.getAttribute("data-action") ?? ""]?.();
  });
  document.addEventListener("keydown", (event) => {
    const name = actionOf(event);
    if (!name || event.altKey || (event.repeat && !(name in COMMANDS)) || !isForTheGame(event)) return;
    event.preventDefault();
    actions[name]();
  });

  game.on("change", () => {
    const racingTheClock = game.round.ranked && game.board.state === "playing";
    hide(find("#resign", HTMLElement), !racingTheClock);
    for (const dealer of ['#tools [data-action="new-deal"]', '#more [data-opens="deal-choice"]'])
      hide(find(dealer, HTMLElement), racingTheClock);
  });

  for (const [name, type] of Object.entries(COMMANDS)) {
    const buttons = [...document.querySelectorAll("button")].filter(
      (button) => button.dataset.action === name,
    );
    game.on("change", () => {
      const allowed = game.client.allows({ type });
      for (const button of buttons) {
        if (type !== "give_up") hide(button, game.round.ranked);
        button.toggleAttribute("disabled", !allowed);
      }
    });
  }
}
