// The page that steps through a past round.

import "../../shell/shell.js";
import "../../board/board.css";
import "../../components/game/replay.css";
import "./replay-page.css";
import { formatTime } from "../../components/clock.js";
import { find } from "../../components/dom.js";
import { Replay } from "../../components/game/replay.js";
import { boot } from "../../server/boot.js";
import { openReview } from "../coach/open-review.js";
import { offerChallenge } from "../racing/challenge.js";
import { bindDealAgain } from "./deal-again.js";

/** @typedef {{member: string | null, moves: string[], times: number[], scores: number[]}} PastBoard */

const { recap } = boot.round;
const score = find("#replay-score", HTMLElement);
const time = find("#replay-time", HTMLElement);

const chosenRacer = () => document.querySelector(".replay-players :checked")?.getAttribute("value");

/** Replays the chosen racer's board, or the only one. */
function startReplay() {
  /** @type {PastBoard[]} */
  const boards = recap.boards;
  const { moves, times, scores } = boards.find(({ member }) => member === chosenRacer()) ?? boards[0];
  /** @param {number} count */
  const onStep = (count) => {
    score.textContent = String(scores[count - 1] ?? 0);
    time.textContent = formatTime(times[count - 1] ?? 0);
  };
  onStep(0);
  return new Replay(find("#replay", HTMLElement), { ...boot.round, cards: recap.cards, moves }, { onStep });
}

let replay = startReplay();

document.querySelector(".replay-players")?.addEventListener("change", () => {
  replay.destroy();
  replay = startReplay();
});

document.querySelector("#to-review")?.addEventListener("click", () => {
  replay.pause();
  const name = document.querySelector(".replay-players label:has(:checked) bdi")?.textContent ?? undefined;
  openReview({ code: boot.code, round: boot.round.number, member: chosenRacer(), name });
});

document
  .querySelector("#to-challenge")
  ?.addEventListener("click", () => offerChallenge(boot.code, boot.round.number));

// The arrows work before anything has been given the focus.
document.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const unfocused = target === document.body || target === document.querySelector("main");
  if (direction && unfocused && !altKey && !metaKey) replay.go(replay.at + direction);
});

bindDealAgain();
