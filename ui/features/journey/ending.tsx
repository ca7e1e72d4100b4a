// The end of a board, a level or a run: what happened in a line, and one obvious next step.

import { Button } from "../../components/buttons";
import { Stars, starsInWords } from "../../components/game/goals";
import { unsent } from "../../device/exchange";
import { GUEST, owner } from "../../device/owner";
import { areFresh, bestRun, knowsSolution } from "../../device/records";
import { chapterEndedBy } from "../../device/rewards";
import { nearMiss } from "../../engine/near-miss";
import { dotted, inTurn, t, tn } from "../../i18n/messages";
import { cardsShort, type EndingOf, RecordBadge } from "../../play/ending";
import type { Game } from "../../play/game";
import type { Run } from "../../session/log-board";
import { reviewGame } from "../coach/coach";
import { Also } from "../today/next";
import { nextBoard, nextLevel, startOver, watchSolution } from "./actions";
import { levelAfter } from "./levels";
import { Won, wonInWords } from "./rewards";

/** The first of the `steps` is the obvious one. */
type Outcome = {
  kind: "won" | "stuck" | "lost";
  title: string;
  summary: string;
  steps: (Step | false | null)[];
};
type Step = { label: string; onClick: () => unknown };

export function runEnding(game: Game, run: Run): EndingOf | null {
  if (!run.over && !run.spent) return null;
  const { kind, title, summary, steps } = run.met
    ? goalMet(run)
    : run.over && !run.level
      ? runOver(game, run)
      : boardSpent(game, run);
  const finished = run.met ? chapterEndedBy(run.level) : undefined;
  const content = (
    <>
      <div>
        {kind === "won" && !run.level && <RecordBadge label={t("Your best run")} />}
        <h2 id="ending-title">{title}</h2>
        {run.met && <Stars count={run.stars} isNew />}
        <p id="ending-summary">{summary}</p>
        {finished && <Won chapter={finished} />}
      </div>
      <div class="row" id="ending-actions">
        {steps.map((step, at) => step && <Button look={at ? "" : "primary"} {...step} />)}
      </div>
      {(kind !== "stuck" || !run.level) && (
        <Also>
          {game.board.moves > 0 && <Button class="link" label={t("Review")} onClick={reviewGame} />}
        </Also>
      )}
    </>
  );
  const spoken = dotted(title, run.met && starsInWords(run.stars), summary, finished && wonInWords(finished));
  const isGreat = game.board.state === "won" || (kind === "won" && (finished || !run.level));
  return { kind, spoken, sound: isGreat ? "win" : kind === "won" ? "goal" : "lose", content };
}

/** How close a level came, if it came close. */
function shortOfGoal({ board, round }: Game, { goal, progress }: Run) {
  if (!goal || (goal.kind === "boards" && goal.need - progress > 1)) return null;
  const isToClear = goal.kind === "boards" || goal.kind === "moves";
  const short = isToClear ? nearMiss(board.score, round.goal) : nearMiss(progress, goal.need);
  if (!short) return null;
  return goal.kind === "points"
    ? tn("Just {count} point short", "Just {count} points short", short)
    : cardsShort(short);
}

function boardSpent(game: Game, run: Run): Outcome {
  const { canDeal, level, over } = run;
  const steps = [{ label: t("Next board"), onClick: nextBoard }];
  if (canDeal && !over) {
    return game.board.state === "won"
      ? { kind: "stuck", title: t("Board cleared"), summary: t("The next one is free."), steps }
      : { kind: "stuck", title: t("Out of moves"), summary: t("The next board uses a spare deal."), steps };
  }
  return {
    kind: "lost",
    title: shortOfGoal(game, run) ?? (over ? t("Game ended") : t("Out of moves")),
    summary: t("The goal is not met, but there is a way."),
    steps: [
      { label: t("Try again"), onClick: startOver },
      { label: t("Show me"), onClick: watchSolution },
      levelAfter(level) !== null && { label: t("Skip"), onClick: nextLevel },
    ],
  };
}

function goalMet({ level, tally, par, assisted, stars }: Run): Outcome {
  const missed = inTurn(
    tally.moves > Number(par) &&
      tn(
        "A star is waiting at {count} move or fewer.",
        "A star is waiting at {count} moves or fewer.",
        Number(par),
      ),
    assisted && t("A star is waiting for a try with no undo and no help."),
    assisted &&
      knowsSolution(level ?? "") &&
      t("Watching a solution or a review counts as help in this level for a day."),
  );
  const leave = () => document.getElementById("way-out")?.click();
  return {
    kind: "won",
    title: t("Goal met!"),
    summary: missed || tn("{count} move, with no help.", "{count} moves, with no help.", tally.moves),
    steps: [
      levelAfter(level)
        ? { label: t("Next level"), onClick: nextLevel }
        : { label: t("Done"), onClick: leave },
      stars < 3 && { label: t("Try again"), onClick: startOver },
    ],
  };
}

function runOver({ round }: Game, { tally: { points, cleared } }: Run): Outcome {
  const best = bestRun(round.rules);
  // An account's other devices may have done better, so a record waits for the server's word.
  const isKnown = areFresh.value || (owner === GUEST && unsent.value.cutOff);
  return {
    kind: isKnown && points > 0 && points >= best ? "won" : "lost",
    title: t("The run is over"),
    summary: inTurn(
      tn("You earned {count} point.", "You earned {count} points.", points),
      cleared && tn("You cleared {count} board.", "You cleared {count} boards.", cleared),
      isKnown && best > points && t("Your best is {best}.", { best }),
    ),
    steps: [{ label: t("New run"), onClick: startOver }],
  };
}
