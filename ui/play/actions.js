// What the buttons and keys of the page do. A button names its action with `data-action`.

import { isForTheGame } from "../board/keyboard.js";
import { confirmed } from "../components/confirm.js";
import { openDialog } from "../components/dialog.js";
import { find, hide } from "../components/dom.js";
import { keyOf } from "../components/keys.js";
import { resumePath } from "../components/links.js";
import { toast } from "../components/toast.js";
import { exchange, isCutOff, store, sync } from "../device/device.js";
import { isUnfinished } from "../device/kept-game.js";
import { reasonOf } from "../features/coach/ask.js";
import { offerChallenge } from "../features/racing/challenge.js";
import { t } from "../i18n/messages.js";
import { isOutdated } from "../server/api.js";
import { linkIn } from "./opening.js";

/** @import { BoardView } from "../server/protocol.js" */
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

/** @param {SoloGame} game @param {{code: string, game: string, deal: number | string | null, ranked?: boolean}} left */
function offerWayBack(game, left) {
  const kept =
    typeof left.deal === "number"
      ? t("Deal {number} is kept for later.", { number: String(left.deal) })
      : t("Your last game is kept for later.");
  const run = () => (left.ranked ? location.assign(`/t/${left.code}`) : goTo(game, resumePath(left)));
  const text = left.ranked ? t("Today’s deal is waiting, and its clock is running.") : kept;
  dismissWayBack = toast(text, { action: { label: t("Go back"), run } });
}

/** If playing the deal that a link opened will set a game aside, says so. @param {SoloGame} game */
export function tellOfDisplaced(game) {
  const displaced = game.displaced.find(isUnfinished);
  if (displaced) offerWayBack(game, displaced);
}

/** Opens the game at an address, without loading the page again. @param {SoloGame} game @param {string} address */
export async function goTo(game, address) {
  const url = new URL(address, location.href);
  const link = linkIn(url);
  // Without the server, the page opens what this device has.
  if (link.resume && !(await store.get({ code: link.resume })))
    await sync.downloadOne(link.resume).catch(reasonOf);
  dismissWayBack();
  await game.open(link);
  history.replaceState(null, "", link.resume ? url.pathname : url);
  tellOfDisplaced(game);
}

/**
 * Deals again, once at a time. Gives the reason if it could not.
 * @param {SoloGame} game @param {Parameters<SoloGame["start"]>[0]} [wishes]
 */
export async function dealAgain(game, wishes) {
  if (dealing) return null;
  dealing = true;
  const { client } = game;
  const { deal, ranked, rules } = game.round;
  try {
    await game.start(wishes);
    dismissWayBack();
    const { state, moves, future } = /** @type {BoardView} */ (client.board);
    if (state === "playing" && (moves || future?.length || ranked))
      offerWayBack(game, { code: client.code, game: rules.game, deal, ranked });
    // Between two games is the time to take up a new release.
    else if (isOutdated() && !isCutOff() && !wishes) exchange().then(() => game.begun || location.reload());
    return null;
  } catch (error) {
    return reasonOf(error);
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
    challenge: () => offerChallenge(game.code, 1, game.stored()),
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
