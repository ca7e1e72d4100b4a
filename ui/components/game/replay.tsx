// A game to step through, play back or scrub. It fills its parent.

import "./replay.css";
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  goalOf,
  isWon,
  type Position,
  type Setup,
  scoreOf,
  slotsOf,
  startPosition,
  step,
  unseenSlots,
} from "../../engine/position";
import { dotted, t, tParts } from "../../i18n/messages";
import { IconButton } from "../buttons";
import { InlineCard } from "../cards/text";
import { BoardHost, useBoard } from "./game-board";

const PAUSE_MS = { draw: 450, take: 950 };

/** Without the cards that have not shown yet. */
export function asSeen(position: Position): Position {
  const unseen = unseenSlots(position);
  return { ...position, cards: position.cards.map((card, slot) => (unseen.includes(slot) ? null : card)) };
}

/** A move as part of a line of text. @param position The one before it. */
export function moveInWords(position: Position, move: string) {
  if (move === "redeal") return [t("Turn the waste over")];
  if (move === "draw") {
    const { stock } = step(position, move);
    const cards = position.stock.filter((slot) => !stock.includes(slot)).map((slot) => position.cards[slot]);
    if (!cards.every(Boolean)) return [t("Draw")];
    const card = <span>{cards.map((code, at) => [at > 0 && " ", <InlineCard code={code ?? ""} />])}</span>;
    return tParts("Draw {card}", { card });
  }
  const [first, second] = move.split("+").map((code) => <InlineCard code={code} />);
  return second
    ? tParts("Pair {first} with {second}", { first, second })
    : tParts("Take {card}", { card: first });
}

type Props = {
  game: Setup & { moves: string[] };
  /** How many moves have been made, for a parent that steers. */
  at?: Signal<number>;
  marks?: (count: number) => [name: string, slots: number[], colour: string][];
  /** What else to say of the next move. */
  note?: (count: number) => string | false;
  /** Shows and names only the cards that had been seen by then. */
  fair?: boolean;
};

/** Another game needs another `key`. */
export function Replay({ game, at: steered, marks, note, fair }: Props) {
  const { moves } = game;
  const board = useBoard();
  const own = useSignal(0);
  const at = steered ?? own;
  /** The step that playback has reached. Going anywhere else stops it. */
  const reached = useSignal(-1);
  const last = useRef(Number.NaN);
  const positions = useMemo(() => {
    const all = [startPosition(game)];
    for (const move of moves) all.push(step(all[all.length - 1], move));
    return fair ? all.map(asSeen) : all;
  }, []);
  const count = at.value;
  const [position, next] = [positions[count], moves[count]];
  const playing = reached.value === count && Boolean(next);

  const go = (to: number, playOn = false) => {
    at.value = Math.max(0, Math.min(moves.length, to));
    reached.value = playOn ? at.value : -1;
  };
  useLayoutEffect(() => {
    board.show(position, { animate: Math.abs(count - last.current) <= 1 });
    board.mark("next", next ? slotsOf(position, next) : []);
    for (const mark of marks?.(count) ?? []) board.mark(...mark);
    last.current = count;
  }, [count]);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => go(count + 1, true), PAUSE_MS[next === "draw" ? next : "take"]);
    return () => clearTimeout(timer);
  }, [count, playing]);

  const onKeyDown = ({ key, target }: KeyboardEvent) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction && !(target instanceof HTMLInputElement)) go(at.value + direction);
  };
  const progress = dotted(
    t("Move {number} of {total}", { number: count + 1, total: moves.length }),
    note?.(count),
  );
  const end = isWon(position)
    ? t("Won.")
    : t("The end: {score} of {goal}.", { score: scoreOf(position), goal: goalOf(position) });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside.
    <div class="replay" onKeyDown={onKeyDown}>
      <BoardHost board={board} />
      <p class="replay-words" aria-live="polite">
        {next ? [<small>{progress}</small>, " ", <span>{moveInWords(position, next)}</span>] : end}
      </p>
      <div class="replay-controls">
        <IconButton look="" icon="first" label={t("First move")} onClick={() => go(0)} />
        <IconButton look="" icon="step-back" label={t("Previous move")} onClick={() => go(at.value - 1)} />
        <IconButton
          look="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? t("Pause") : t("Play the moves")}
          onClick={() => (playing ? go(count) : go(next ? count + 1 : 0, true))}
        />
        <IconButton look="" icon="step" label={t("Next move")} onClick={() => go(at.value + 1)} />
        <IconButton look="" icon="last" label={t("Last move")} onClick={() => go(moves.length)} />
        <input
          type="range"
          max={moves.length}
          value={count}
          aria-label={t("Move")}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
