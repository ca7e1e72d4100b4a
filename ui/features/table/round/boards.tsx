// The cards in a round: this person's own or shared board, or the pyramid of the racer whom they follow.
// Effects hand each position to its board, so a move renders nothing here.

import { computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../components/buttons";
import { spokenName } from "../../../components/cards/names";
import { Celebration } from "../../../components/game/celebration";
import { Counter } from "../../../components/game/counter";
import { BoardHost, GameBoard, useBoard } from "../../../components/game/game-board";
import { playSound } from "../../../components/sound";
import { toast } from "../../../components/toast";
import { STOCK } from "../../../engine/cards";
import { rivalPosition, slotsOf } from "../../../engine/position";
import { t } from "../../../i18n/messages";
import type { Round } from "../../../server/protocol";
import { closeChat } from "../chat/opening";
import { shortName } from "../people";
import { announce, hasMouse, isBusy } from "../room/page";
import { session, table } from "../table";
import { Countdown } from "./clocks";
import "./round.css";

export const board = new GameBoard({ onMove: play, onSelect: point });
showPointing();
const counting = signal(false);

function play(move: string): boolean {
  const { round, position } = session;
  const turn = session.board?.turn;
  if (!turn || !round || !position) return session.move(move);
  // A take ends the turn, though the server has yet to say so.
  const passing = session.board?.gone.length !== round.board?.gone.length && round.players.length > 1;
  if (turn.member === table.view.you && !passing) return session.move(move);
  const slot = slotsOf(position, move).find((each) => each !== board.selected) ?? STOCK;
  if (slot !== STOCK) board.pickUp(slot);
  toast(
    passing ? t("Your turn is over.") : t("It is {name}’s turn.", { name: table.member(turn.member).name }),
  );
  return false;
}

function whyLocked() {
  if (table.round?.phase === "countdown") return t("The round has not begun yet.");
  if (table.state !== "playing") return t("This board has ended.");
  return table.isPlayer ? null : t("You are watching this round.");
}

/** Give it the round's number as its key. */
export function Boards({ round }: { round: Round }) {
  const { followed, state } = table;
  const { number, phase } = round;
  const first = useRef({ phase, state }).current;
  const justWon = state === "won" && first.state !== "won";
  useLayoutEffect(() => {
    let animate = false;
    board.awardsPoints = round.mode === "race" ? false : null;
    const stop = effect(() => {
      const [shown, lock] = [session.shown.value, whyLocked()];
      untracked(() => {
        if (!shown.position || shown.round?.number !== number) return;
        board.lock(lock);
        board.show(shown.position, { animate });
        animate = true;
      });
    });
    if (animate && phase === "countdown") board.deal();
    return stop;
  }, []);
  useLayoutEffect(() => {
    if (first.phase !== "countdown" || phase !== "playing") return;
    announce(t("Go!"));
    playSound("turn");
    if (table.isPlayer && !isBusy() && hasMouse()) board.focus();
  }, [phase]);
  useLayoutEffect(() => void (justWon && playSound("win")), [justWon]);
  return (
    <>
      <div class="round-board">
        <BoardHost id="board" board={board} hidden={followed !== null} />
        {followed && <FollowedBoard key={followed} member={followed} />}
        {!followed && state === "won" && <Celebration fresh={justWon} />}
        {phase === "countdown" && <Countdown round={round} />}
      </div>
      {counting.value && hasCounter() && <RoundCounter />}
    </>
  );
}

function FollowedBoard({ member }: { member: string }) {
  const picture = useBoard({ piles: false });
  const follow = () => {
    const { round } = session.shown.value;
    const progress = round?.progress.find((each) => each.member === member);
    picture.element.ariaLabel = t("{name}’s pyramid", { name: table.member(member).name });
    if (round && progress) untracked(() => picture.show(rivalPosition(round, progress)));
  };
  useLayoutEffect(() => effect(follow), []);
  return <BoardHost id="followed-board" board={picture} />;
}

const hasCounter = () => Boolean(table.state) && !table.followed;

function RoundCounter() {
  const position = table.board && session.position;
  return (
    <section class="round-counter" id="counter" aria-label={t("Card counter")}>
      {position && <Counter position={position} />}
    </section>
  );
}

export function toggleCounter() {
  // It may be open behind the chat.
  counting.value = !document.getElementById("counter")?.offsetParent;
  closeChat();
}

export const CountButton = () =>
  hasCounter() && (
    <Button
      id="count"
      icon="count"
      label={t("Count")}
      aria-keyshortcuts="C"
      aria-expanded={counting.value}
      onClick={toggleCounter}
    />
  );

/** Shows the others a card. */
function point(slot: number | null) {
  const { round, isPlayer } = table;
  if (round?.mode === "together" && round.phase === "playing" && isPlayer)
    session.tell({ type: "select", place: slot });
}

/** In Together, a card that someone has picked up glows in their colour and bears their name. */
function showPointing() {
  /** Slots by member. */
  const pointers = new Map<string, number>();

  const show = (id: string, slot: number | null) => {
    for (const old of pointers.values()) delete board.elementAt(old).dataset.pointer;
    pointers.delete(id);
    if (slot !== null) pointers.set(id, slot);
    for (const [member, at] of pointers) {
      const { dataset } = board.elementAt(at);
      dataset.pointer = [dataset.pointer, shortName(table.member(member))].filter(Boolean).join("\n");
    }
    board.mark(id, slot === null ? [] : [slot], `var(--seat-${table.member(id).colour})`);
  };

  session.on("selection", ({ member, place: slot }) => {
    if (member === table.view.you) return;
    const card = slot !== null && session.position?.cards[slot];
    show(member, card ? slot : null);
    const { name } = table.member(member);
    if (card) announce(t("{name} points at the {card}.", { name, card: spokenName(card) }));
  });
  const take = computed(() => `${table.round?.number} ${table.board?.gone.length}`);
  take.subscribe(() => {
    for (const id of [...pointers.keys()]) show(id, null);
  });
  effect(() => {
    const present = table.seated.filter((member) => !table.isAway(member)).map(({ id }) => id);
    for (const id of [...pointers.keys()]) if (!present.includes(id)) show(id, null);
  });
}
