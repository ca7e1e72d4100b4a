// The page that steps through a past round.

import "../../shell/shell";
import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { formatTime } from "../../components/clock";
import { find } from "../../components/dom";
import { Replay } from "../../components/game/replay";
import { boot } from "../../server/boot";
import type { Recap } from "../../server/protocol";
import { openReview } from "../coach/review";
import { offerChallenge } from "../racing/challenge";
import "./deal-again";
import "./replay-page.css";

const { cards, boards }: Recap = boot.round.recap;

const chosenRacer = () => document.querySelector(".replay-players :checked")?.getAttribute("value");
/** The chosen racer's board, or the only one. */
const chosenBoard = () => boards.find(({ member }) => member === chosenRacer()) ?? boards[0];

const at = signal(0);

/** A new key makes a new replay, which stands still. */
function showPaused(count: number) {
  at.value = count;
  render(
    <Replay key={{}} game={{ ...boot.round, cards, moves: chosenBoard().moves }} at={at} />,
    find("#replay", HTMLElement),
  );
}

showPaused(0);
effect(() => {
  const { scores, times } = chosenBoard();
  find("#replay-score", HTMLElement).textContent = String(scores[at.value - 1] ?? 0);
  find("#replay-time", HTMLElement).textContent = formatTime(times[at.value - 1] ?? 0);
});

document.querySelector(".replay-players")?.addEventListener("change", () => showPaused(0));

document.querySelector("#to-review")?.addEventListener("click", () => {
  showPaused(at.value);
  const name = document.querySelector(".replay-players label:has(:checked) bdi")?.textContent ?? undefined;
  const { number, deal } = boot.round;
  openReview({ code: boot.code, round: number, deal, member: chosenRacer(), name });
});

document
  .querySelector("#to-challenge")
  ?.addEventListener("click", () => offerChallenge(boot.code, boot.round.number));

// The arrows work before anything has been given the focus.
document.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const unfocused = target === document.body || target === document.querySelector("main");
  if (direction && unfocused && !altKey && !metaKey)
    at.value = Math.max(0, Math.min(chosenBoard().moves.length, at.value + direction));
});
