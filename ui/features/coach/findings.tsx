// What a review found: the figures, the mistakes on a board, and what each move cost.

import { useSignal } from "@preact/signals";
import { BarChart } from "../../components/bars";
import { Button, LinkButton } from "../../components/buttons";
import { withSuits } from "../../components/cards/text";
import { Segmented } from "../../components/fields";
import { asSeen, moveInWords, Replay } from "../../components/game/replay";
import { ideaPath, momentPath } from "../../components/links";
import { positionAfter, slotsOf } from "../../engine/position";
import { dotted, t, tParts } from "../../i18n/messages";
import { percent } from "../../i18n/numbers";
import type { Mistake, ReviewAnswer } from "./protocol";
import { story } from "./story";

export type Setting = {
  /** The deal's number, if it has one. */
  deal?: number | string | null;
  /** Takes the game back to after that many moves. */
  playOn?: (moves: number) => unknown;
};

/** The graph's least height, so that a small slip does not look like a disaster. */
const HEIGHT = 0.25;

export function Findings({ found, ...setting }: Setting & { found: ReviewAnswer }) {
  const { moves, best_moves, score, best_score, goal, accuracy, mistakes, turning_point: point } = found;
  const fork = point?.index ?? (found.still_winnable ? moves.length : null);
  const kind = useSignal("played");
  const chosen = useSignal(mistakes[0]?.index);
  const at = useSignal(chosen.value ?? fork ?? 0);
  const isPlayed = kind.value === "played";
  const line = isPlayed ? moves : best_moves;
  const apart = line.findIndex((move, index) => move !== moves[index]);
  /** The moves of the game that lead to the board on show, as far as the two agree. */
  const shared = Math.min(at.value, apart < 0 ? at.value : apart);
  const mistakeAt = (count: number) => mistakes.find(({ index }) => index === count);
  const moment = isPlayed && (mistakeAt(at.value) ?? mistakeAt(chosen.value));

  const showPlayed = (count: number) => {
    kind.value = "played";
    at.value = count;
    if (mistakeAt(count)) chosen.value = count;
  };
  const showLine = (wanted: string) => {
    if (wanted === "played") return showPlayed(chosen.value ?? fork ?? 0);
    kind.value = wanted;
    at.value = fork ?? 0;
  };
  const marks = (count: number): [string, number[], string][] => {
    const mistake = isPlayed && mistakeAt(count);
    const [played, better] = mistake
      ? [moves[count], mistake.better].map((move) => slotsOf(found, move))
      : [[], []];
    return [
      ["played", played, "var(--review-played)"],
      ["better", better, "var(--good)"],
    ];
  };
  const note = (count: number) => isPlayed && found.coached.includes(count) && t("The coach’s move");
  const tryFrom = (count: number, label: string, look: string) =>
    setting.playOn ? (
      <Button data-closes look={look} onClick={() => setting.playOn?.(count)} label={label} />
    ) : (
      <LinkButton
        look={look}
        href={momentPath(found.rules, setting.deal ?? found.cards.join(""), moves.slice(0, count))}
        label={label}
      />
    );
  const figures = [
    tParts("<b>{score}</b> of {goal} cards cleared", { score, goal }),
    found.verdict === "unknown"
      ? tParts("<b>{score}</b> best found", { score: best_score })
      : tParts("<b>{score}</b> best possible", { score: best_score }),
    accuracy !== null && tParts("<b>{share}</b> accuracy", { share: percent(accuracy / 100) }),
  ];
  return (
    <>
      <div class="review-notes">
        <div class="review-figures">{figures.map((figure) => figure && <p class="figure">{figure}</p>)}</div>
        <p class="review-story" role="status">
          {story(found)}
        </p>
        {moment && (
          <section class="review-moment" aria-label={t("Mistakes")}>
            {mistakes.length > 1 && (
              <Segmented
                name="review-moment"
                label={t("Mistakes")}
                value={moment.index}
                options={mistakes.map(({ index }) => [index, t("Move {number}", { number: index + 1 })])}
                onChange={showPlayed}
              />
            )}
            <Moment found={found} mistake={moment} />
            {tryFrom(moment.index, t("Try it"), "small primary")}
          </section>
        )}
      </div>
      <div class="review-stage">
        <Replay key={kind.value} game={{ ...found, moves: line }} {...{ at, marks, note }} fair={isPlayed} />
      </div>
      <div class="review-more">
        <div class="review-choices">
          {best_score > score && (
            <Segmented
              name="review-line"
              label={t("Moves to show")}
              value={kind.value}
              options={[
                ["played", t("As played")],
                ["better", fork === null ? t("Best play") : t("How to win")],
              ]}
              onChange={showLine}
            />
          )}
          {(!moment || moment.index !== shared) &&
            !(score === goal && shared === moves.length) &&
            tryFrom(shared, t("Try again from here"), "")}
        </div>
        {found.costs.length > 0 && <Graph found={found} current={shared} go={showPlayed} />}
      </div>
    </>
  );
}

function Moment({ found, mistake }: { found: ReviewAnswer; mistake: Mistake }) {
  const { index, better, idea, idea_name, cost, reason } = mistake;
  const position = asSeen(positionAfter(found, found.moves.slice(0, index)));
  return (
    <div class="review-advice" aria-live="polite">
      <h3>
        {idea && [<a href={ideaPath(found.rules.game, idea)}>{idea_name}</a>, " "]}
        <small>{t("Move {number} cost {share}", { number: index + 1, share: percent(cost) })}</small>
      </h3>
      <p>
        <span class="mark-key review-played">
          {tParts("Played: {move}", { move: <b>{moveInWords(position, found.moves[index])}</b> })}
        </span>{" "}
        <span class="mark-key review-better">
          {tParts("Better: {move}", { move: <b>{moveInWords(position, better)}</b> })}
        </span>
      </p>
      <p class="review-reason">{withSuits(reason)}</p>
    </div>
  );
}

type GraphProps = { found: ReviewAnswer; current: number; go: (count: number) => void };

/** A bar for each move, as high as what it gave away. */
function Graph({ found: { costs, coached, mistakes, accuracy }, current, go }: GraphProps) {
  const height = Math.max(HEIGHT, ...costs);
  const bars = costs.map((cost, at) => {
    const [number, muted] = [at + 1, coached.includes(at)];
    const title = muted
      ? dotted(t("Move {number}", { number }), t("The coach’s move"))
      : t("Move {number} cost {share}", { number, share: percent(cost) });
    return { title, share: cost / height, marked: mistakes.some(({ index }) => index === at), muted };
  });
  return (
    <div class="review-graph">
      <BarChart label={t("What each move gave away")} bars={bars} current={current} onPick={go} />
      {coached.length > 0 && <p class="review-key">{t("The coach’s moves are striped, and not scored.")}</p>}
      {accuracy !== null && (
        <p>
          {t(
            "Accuracy starts at 100%, and each move takes off the share of your chance that it gave away (half at most), judged only on the cards you had seen.",
          )}
        </p>
      )}
    </div>
  );
}
