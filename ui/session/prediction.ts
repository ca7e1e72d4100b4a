// The board as it will be once the server has answered every command on its way. Pure.

import { pointsOf } from "../engine/points";
import {
  isLegal,
  isOver,
  isStuck,
  isWon,
  type Position,
  positionAfter,
  positionOf,
  scoreOf,
  step,
} from "../engine/position";
import type { BoardAction, BoardView, Command, Round } from "../server/protocol";

/**
 * Only commands that follow on from the board's last one count. That leaves out those that the board
 * already shows, and those behind a refusal. Giving up a shared board follows on from anything.
 */
export function predict(round: Round, confirmed: BoardView, pending: Command[]) {
  let board = confirmed;
  for (const command of pending) {
    if (!("after" in command) || command.round !== round.number) continue;
    const endsSharedBoard = round.mode === "together" && command.type === "give_up";
    if (command.after !== board.last && !endsSharedBoard) continue;
    const next = afterCommand(round, board, command);
    if (next) board = { ...next, last: command.id };
  }
  return board;
}

/**
 * Null if the server would refuse the command. A game on the device is played with this too.
 * @param given So many moves cannot be undone.
 */
export function afterCommand(
  round: Round,
  board: BoardView,
  { type, move = "", steps = 1 }: BoardAction,
  given = 0,
): BoardView | null {
  const { state, history = [], future = [] } = board;
  const playing = state === "playing";
  if (type === "give_up") return playing ? { ...board, state: board.stuck ? "lost" : "gave_up" } : null;
  if (type === "move") return playing ? afterMove(round, board, move, []) : null;
  if (round.mode !== "solo" || round.ranked || state === "won") return null;
  if (type === "redo") {
    return playing && future.length ? afterMove(round, board, future[0], future.slice(1)) : null;
  }
  const kept = type === "restart" ? given : history.length - steps + Number(endedByChoice(round, board));
  if (kept < given || (playing && history.length === given)) return null;
  return {
    ...withPosition(board, positionAfter({ ...round, cards: board.cards }, history.slice(0, kept))),
    moves: kept,
    history: history.slice(0, kept),
    future: [...history.slice(kept), ...future],
  };
}

/** Whether its player gave up or pressed Finish, with a move still allowed. Undo takes that back first. */
export function endedByChoice(round: Round, board: BoardView) {
  return board.state === "gave_up" || (board.state === "lost" && !isOver(positionOf(round, board)));
}

function afterMove(round: Round, board: BoardView, move: string, future: string[]) {
  const position = positionOf(round, board);
  if (!isLegal(position, move)) return null;
  const history = [...(board.history ?? []), move];
  const next = withPosition(board, step(position, move));
  // The server sees further than `isStuck`, and no move leads out of being stuck.
  return { ...next, stuck: next.stuck || board.stuck, moves: board.moves + 1, history, future };
}

function withPosition(board: BoardView, position: Position): BoardView {
  const { gone, stock, wastes, pass } = position;
  const state = isWon(position) ? "won" : isOver(position) ? "lost" : "playing";
  const figures = { score: scoreOf(position), points: pointsOf(position), stuck: isStuck(position) };
  return { ...board, gone, stock, wastes, pass, state, ...figures };
}
