// Help for a player who is stuck: a hint, and a level's proof to watch.

import { openDialog } from "../../components/dialog.js";
import { element, find } from "../../components/dom.js";
import { Replay } from "../../components/game/replay.js";
import { toast } from "../../components/toast.js";
import { placesOf } from "../../engine/position.js";
import { cardsOf } from "../../engine/shuffle.js";
import { t } from "../../i18n/messages.js";
import { askSolver, reasonOf, WARMING_UP } from "../coach/ask.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Attempt } from "./attempt.js" */

/** Grows whenever the last question stops mattering. */
let turn = 0;
let dismiss = () => {};

/** @param {Board} board */
export function withdrawHint(board) {
  turn++;
  dismiss();
  board.mark("hint", []);
}

/** It counts as help only once it has come. @param {Attempt} attempt @param {Board} board */
export async function giveHint(attempt, board) {
  withdrawHint(board);
  const { setup, played, moves, level } = attempt;
  const [mine, deal] = [turn, played.deals[played.boards.length - 1]];
  const asked = { game: setup.rules.game, house: setup.rules.house, deal, moves, goal: level?.goal };
  try {
    const how = { wanted: () => mine === turn, onWait: () => toast(WARMING_UP) };
    const hint = await askSolver("/api/runs/hint", asked, how);
    if (!hint) return;
    attempt.noteHelp();
    board.mark("hint", hint.move ? placesOf(attempt.position, hint.move) : []);
    dismiss = toast(hint.reason, { sticky: true });
  } catch (error) {
    toast(reasonOf(error));
  }
}

/** @param {Attempt} attempt */
export function showProof({ level, setup }) {
  if (!level) return;
  const dialog = openDialog("proof");
  /** @type {Replay | null} */
  let replay = null;
  /** @param {number} at */
  const show = (at) => {
    replay?.destroy();
    const game = { ...setup, cards: cardsOf(level.deals[at]), moves: level.proof[at] };
    replay = new Replay(find(".proof-stage", HTMLElement), game);
  };
  const choices = level.proof.map((_, at) => {
    const input = element("input", { type: "radio", name: "board", checked: !at, onchange: () => show(at) });
    return element("label", {}, input, t("Board {number}", { number: at + 1 }));
  });
  const chooser = find(".segmented", HTMLElement, dialog);
  chooser.replaceChildren(...choices);
  chooser.hidden = choices.length < 2;
  show(0);
  dialog.addEventListener("close", () => replay?.destroy(), { once: true });
}
