// A game as a screen plays it, wherever it lives: `DeviceSession` on this device, `TableSession` at a table.
//
//   effect(() => session.shown.value && board.show(session.shown.value.position));
//   session.move("6d+7s");                        // false if it cannot be made
//   session.act({ type: "give_up" });
//   session.on("refused", ({ reason }) => ...);   // any message in docs/reference/protocol.md
//
// `round`, `board` and `position` change with each action. `shown` follows when the page has time to draw it.

import { signal } from "@preact/signals";
import { Emitter } from "../device/emitter";
import { preferences } from "../device/preferences";
import { moveOf, type Position, takesOf } from "../engine/position";
import type { BoardView, LogAction, PuzzleTerms, Round, ServerMessage } from "../server/protocol";
import type { Status } from "./connection";
import type { Run } from "./log-board";
import { endedByChoice } from "./prediction";

export type Action = Pick<LogAction, "type" | "move" | "coached" | "steps" | "deal">;
/** Runs an update of the page now, or later and in order. */
export type Deliver = (update: () => void) => void;

const isKing = (move: string | undefined) => move?.[0] === "K";

export abstract class Session extends Emitter<ServerMessage> {
  round: Round | null = null;
  /** What the player may see, with every action of theirs made. */
  board: BoardView | null = null;
  position: Position | null = null;
  /** Only in a level, a daily level or a run for points. */
  run: Run | null = null;
  puzzle: PuzzleTerms | null = null;
  shown = signal(this.#state());
  status = signal<Status>("connected");
  /** The time played alone, for each action. */
  stamp: () => { ms?: number } = () => ({});
  /** The id of the player's own move, if the turn is still theirs. Kings go by themselves only straight after it. */
  ownMove = "";

  /** @param deliver The session's own state never waits for the page. */
  constructor(public deliver: Deliver = (update) => update()) {
    super();
  }

  /** The game's name on the server. */
  abstract get code(): string;
  abstract allows(action: Action): boolean;
  /** Shows the action at once. False if it cannot be made. */
  abstract act(action: Action): boolean;
  /** Resolves once the server has the game as it stands. Throws `ApiError` if it cannot have it. */
  abstract stored(): Promise<void>;
  abstract close(): void;

  move(move: string) {
    return this.act({ type: "move", move });
  }

  /** Whether the player gave up or pressed Finish, with a move still allowed. */
  get endedByChoice() {
    return Boolean(this.round && this.board && endedByChoice(this.round, this.board));
  }

  /** Kings that went by themselves come back with the move that freed them. */
  undo() {
    const history = this.board?.history?.slice(this.puzzle?.moves.length) ?? [];
    let steps = 1;
    const withKings = preferences.auto_kings && !this.endedByChoice;
    while (withKings && steps < history.length && isKing(history.at(-steps))) steps++;
    return this.act({ type: "undo", steps });
  }

  redo() {
    const done = this.act({ type: "redo" });
    if (done && preferences.auto_kings && isKing(this.board?.future?.[0])) this.redo();
    return done;
  }

  /** Undoes back to where this many moves had been made. */
  rewindTo(moves: number) {
    return this.act({ type: "undo", steps: (this.board?.moves ?? 0) - moves + Number(this.endedByChoice) });
  }

  /** Lets the page know of a change, and then takes a king that the player's move has freed. */
  publish() {
    this.deliver(() => {
      this.showAtOnce();
      const { board, position } = this;
      if (!preferences.auto_kings || !position || board?.last !== this.ownMove) return;
      const king = takesOf(position).find((take) => take.length === 1);
      if (king) this.move(moveOf(position, king));
    });
  }

  showAtOnce() {
    this.shown.value = this.#state();
  }

  #state() {
    const { round, board, position, run, puzzle } = this;
    return { round, board, position, run, puzzle };
  }
}
