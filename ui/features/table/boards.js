// The cards in a round: this person's own or shared board, or the pyramid of the racer whom they follow.

import { celebrate } from "../../board/celebration.js";
import { hide, set } from "../../components/dom.js";
import { Counter } from "../../components/game/counter.js";
import { GameBoard } from "../../components/game/game-board.js";
import { playSound } from "../../components/sound.js";
import { toast } from "../../components/toast.js";
import { STOCK } from "../../engine/cards.js";
import { placesOf, rivalPosition } from "../../engine/position.js";
import { t } from "../../i18n/messages.js";
import { isBusy, part } from "./parts.js";
import { bindPointing, point } from "./pointing.js";

/** @import { Table } from "./table.js" */

/** Gives the board that this person plays on. @param {Table} table */
export function bindBoards(table) {
  const board = new GameBoard(part("board"), {
    onMove: (move) => play(table, board, move),
    onSelect: (place) => point(table, place),
  });
  bindOwnBoard(table, board);
  bindPointing(table, board);
  bindFollowedBoard(table);
  return board;
}

/** @param {Table} table @param {GameBoard} board @param {string} move */
function play(table, board, move) {
  const { client, round, view } = table;
  const turn = client.board?.turn;
  if (!turn || !round || !client.position) return client.move(move);
  // A take ends the turn, though the server has yet to say so.
  const passing = client.board?.gone.length !== round.board?.gone.length && round.players.length > 1;
  if (turn.member === view.you && !passing) return client.move(move);
  const place = placesOf(client.position, move).find((each) => each !== board.selected) ?? STOCK;
  if (place !== STOCK) board.pickUp(place);
  const name = table.member(turn.member).name;
  toast(passing ? t("Your turn is over.") : t("It is {name}’s turn.", { name }));
  return false;
}

/** @param {Table} table */
function whyLocked({ round, client, isPlayer }) {
  if (round?.phase === "countdown") return t("The round has not begun yet.");
  if (client.board?.state !== "playing") return t("This board has ended.");
  return isPlayer ? null : t("You are watching this round.");
}

/** @param {Table} table @param {GameBoard} board */
function bindOwnBoard(table, board) {
  let shown = { number: 0, phase: "", state: "" };
  let stopCelebrating = () => {};

  table.on("change", () => {
    const { round, client, stage, followed } = table;
    const state = client.board?.state;
    hide(part("board"), followed !== null);
    hide(part("celebration"), followed !== null);
    if (stage !== "round" || !round || !client.position || !state) return;
    const sameDeal = round.number === shown.number;
    board.lock(whyLocked(table));
    board.awardsPoints = round.mode === "race" ? false : null;
    board.show(client.position, { animate: sameDeal });
    if (!sameDeal && round.phase === "countdown") board.deal();
    if (round.phase === "playing" && shown.phase === "countdown" && table.isPlayer && !isBusy()) {
      if (matchMedia("(hover: hover)").matches) board.focus();
    }
    if (!sameDeal || state !== shown.state) {
      stopCelebrating();
      if (state === "won") stopCelebrating = celebrate(part("celebration"), sameDeal);
      if (state === "won" && sameDeal) playSound("win");
    }
    shown = { number: round.number, phase: round.phase, state };
  });
}

/** @param {Table} table */
function bindFollowedBoard(table) {
  const host = part("followed-board");
  /** @type {GameBoard | null} */
  let picture = null;
  let shown = "";
  table.on("change", () => {
    const { round, followed } = table;
    const progress = round?.progress.find(({ member }) => member === followed);
    hide(host, !progress);
    if (table.stage !== "round" || !round || !progress) return;
    picture ??= new GameBoard(host, { piles: false });
    const key = `${round.number} ${followed}`;
    picture.element.ariaLabel = t("{name}’s pyramid", { name: table.member(progress.member).name });
    picture.show(rivalPosition(round, progress), { animate: key === shown });
    shown = key;
  });
}

/** Gives the function that opens and closes it. @param {Table} table */
export function bindCounter(table) {
  const [host, button] = [part("counter"), part("count")];
  const counter = new Counter(host);
  let open = false;
  const show = () => {
    const { position } = table.client;
    hide(button, table.stage !== "round" || !position || table.followed !== null);
    hide(host, !open || Boolean(button.hidden));
    set(button, "aria-expanded", String(open));
    if (position && !host.hidden) counter.show(position);
  };
  table.on("change", show);
  return () => {
    // It may be open behind the chat.
    open = !host.offsetParent;
    show();
  };
}
