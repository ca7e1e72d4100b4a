// What a level or a run puts around the board: the goal, the progress, its tools, and the dialog that explains it.

import { useLayoutEffect } from "preact/hooks";
import { Button, Icon, MenuItem, MenuLink, Tool } from "../../components/buttons";
import { Dialog, showDialog } from "../../components/dialog";
import { goalInWords } from "../../components/game/goals";
import { pointsInWords } from "../../components/game/points";
import { explainHouseRule } from "../../components/game/rule-words";
import { bestRun, knowsSolution, records } from "../../device/records";
import { isSameHouse } from "../../engine/house";
import { locale, t, tn, tParts } from "../../i18n/messages";
import { CounterItem, fromPage, RedoItem } from "../../play/dialogs/menus";
import { isOnlyLookedAt, playing, session } from "../../play/game";
import { UnsentMark } from "../../play/saving";
import type { Round } from "../../server/protocol";
import type { Run } from "../../session/log-board";
import { leaveBoard, nextLevel, runInHand, startOver, watchSolution } from "./actions";
import { chapters, levelAfter, levelNumbered, SIDE } from "./levels";

export const showAbout = () => showDialog(<About />);

export function RunFigures({ round, run: { goal, progress, tally, par } }: { round: Round; run: Run }) {
  const best = bestRun(round.rules);
  const score = <b>{progress.toLocaleString(locale)}</b>;
  return (
    <>
      <p class="figure play-count" id="progress">
        {!goal
          ? pointsInWords(progress)
          : goal.kind === "moves"
            ? tParts("Moves left: <b>{count}</b>", { count: goal.need - progress })
            : tParts("{score} of {goal}", { score, goal: goal.need })}
      </p>
      <p class="figure run-aside" id="run-figures">
        {par
          ? // Translators: par is the most moves that earn a star.
            tn("{count} move, par {par}", "{count} moves, par {par}", tally.moves, { par })
          : best > 0 && t("Best: {points}", { points: best })}
      </p>
      <UnsentMark />
    </>
  );
}

export function RunGoal({ round: { rules }, run }: { round: Round; run: Run }) {
  useLayoutEffect(() => {
    if (isOnlyLookedAt() && bringsSomethingNew(rules, run)) showDialog(<About introducing />);
  }, [session.value]);
  const share = run.progress / (run.goal?.need ?? (bestRun(rules) || Infinity));
  return (
    <section class="play-lesson run-goal" aria-label={t("Goal")} style={{ "--progress": Math.min(1, share) }}>
      <p>
        <b id="goal">{goalInWords(run.goal)}</b>
      </p>
      <small id="spare-deals">
        {run.allowance > 1 && tn("{count} spare deal", "{count} spare deals", run.dealsLeft)}
      </small>
    </section>
  );
}

export const RunTools = ({ run: { allowance, over, level, canDeal } }: { run: Run }) => (
  <>
    {allowance > 1 && (
      <Tool
        icon="new-deal"
        label={t("Next board")}
        disabled={over || Boolean(level && !canDeal)}
        onClick={leaveBoard}
      />
    )}
    <Tool icon="restart" label={t("Start over")} onClick={startOver} />
    <Tool icon="more" label={t("More")} aria-haspopup="dialog" onClick={showAbout} />
  </>
);

function bringsSomethingNew(rules: Round["rules"], { level }: Run) {
  if (typeof level !== "number") return Boolean(level) || !bestRun(rules);
  const before = levelNumbered(level - 1);
  const isKnown =
    levelNumbered(level).chapter === before?.chapter &&
    rules.game === before.game &&
    isSameHouse(rules.house, before.house);
  return !isKnown && !records.value.stars[level];
}

/** It opens by itself to introduce a level, and under More it has the tools in place of Play. */
function About({ introducing }: { introducing?: boolean }) {
  const { rules } = playing().round;
  const { level, goal, par, allowance } = runInHand();
  const chapter = typeof level === "number" ? chapters[(levelNumbered(level).chapter ?? 0) - 1] : null;
  const advice =
    Number(level) > SIDE
      ? t("A card that waits face up is worth more than one that passes by. Spend it last.")
      : chapter?.advice;
  const stars = [
    t("Meet the goal"),
    tn("Do it within {count} move", "Do it within {count} moves", par ?? 0),
    t("Use no undo and no help"),
  ];
  return (
    <Dialog id="about" title={goalInWords(goal)}>
      <div class="stack">
        <div>
          <h3 id="about-game">{rules.name}</h3>
          <p class="muted">
            {fromPage("game-tiles").querySelector(`[href="/play/${rules.game}"] small`)?.textContent}
          </p>
          {Object.entries(rules.house).map((rule) => (
            <p class="muted">{explainHouseRule(rule)}</p>
          ))}
        </div>
        {advice && <p id="about-advice">{advice}</p>}
        {(goal?.kind ?? "points") === "points" && (
          <p class="muted">
            {t("Each pair or king is worth 5 points, and each cleared row from 25 up to 500.")}
          </p>
        )}
        {allowance > 1 && (
          <p class="muted">
            {t("Clearing a board brings the next for nothing. Leaving one uncleared uses a spare deal.")}
          </p>
        )}
        {level && (
          <ul class="about-stars">
            {stars.map((words) => (
              <li>
                <Icon name="star" />
                {words}
              </li>
            ))}
          </ul>
        )}
        {level && (!introducing || knowsSolution(level)) && (
          <p class="muted">{t("Watching a solution or a review counts as help in this level for a day.")}</p>
        )}
        {!introducing && (
          <div class="menu-list">
            <RedoItem />
            <CounterItem />
            {level && <MenuItem icon="eye" label={t("Watch a solution")} onClick={watchSolution} />}
            {levelAfter(level) && <MenuItem icon="step" label={t("Skip this level")} onClick={nextLevel} />}
            <MenuLink href={`/rules/${rules.game}`} icon="book" label={t("Rules")} />
          </div>
        )}
      </div>
      {introducing && (
        <div class="dialog-actions">
          <Button look="primary" data-closes autofocus label={t("Play")} />
        </div>
      )}
    </Dialog>
  );
}
