// The review of a game: what could have been scored, what each move cost, and the one that lost the win, on a board.

import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { BarChart } from "../../components/bars";
import { Button } from "../../components/buttons";
import { withSuits } from "../../components/cards/text";
import { Dialog, showDialog } from "../../components/dialog";
import { Segmented, Select } from "../../components/fields";
import { Replay } from "../../components/game/replay";
import { slotsOf } from "../../engine/position";
import { t, tn, tParts } from "../../i18n/messages";
import { percent } from "../../i18n/numbers";
import { askSolver, reasonOf, WARMING_UP } from "../../server/api";
import type { AccuracyAnswer, ReviewAnswer } from "./protocol";
import "./review.css";

type Racer = { member: string; name: string };
/** A round of a table, by `code` and `round`; or an unranked game, as `played`, which the server need not have. */
type Subject = {
  code?: string;
  round?: number;
  /** Its rules, deal and moves. */
  played?: object;
  /** Whose board, in a race. */
  member?: string | null;
  /** Whose it is, if it is not the viewer's own. */
  name?: string;
  /** The racers to choose among. */
  boards?: Racer[];
  /** Takes the game back to after that many moves. */
  playOn?: (moves: number) => unknown;
  onShown?: () => unknown;
};

/** A move that gives away this share is marked. No move costs more than the graph's whole height. */
const COSTLY = 0.1;
const HEIGHT = 0.5;
const MOST_LISTED = 3;

export const openReview = (subject: Subject) => showDialog(<Review {...subject} />);

/** Chooses among the boards of a race. */
export function BoardChoice({
  boards,
  ...select
}: {
  boards: Racer[];
  value?: string;
  onChange: (member: string) => void;
}) {
  return (
    <Select
      {...select}
      aria-label={t("Whose board")}
      options={boards.map(({ member, name }) => [member, name])}
    />
  );
}

function Review({ name, boards = [], ...subject }: Subject) {
  const [member, setMember] = useState(subject.member ?? boards[0]?.member);
  const choice = boards.length > 1 && <BoardChoice boards={boards} value={member} onChange={setMember} />;
  return (
    <Dialog id="review" class="review" title={[t("Review"), name && <bdi>{name}</bdi>]} beside={choice}>
      <div class="review-body">
        <Asked key={member} {...subject} member={member} />
      </div>
    </Dialog>
  );
}

/** The graph's figures come after the rest. */
function Asked({ code, round, played, member, playOn, onShown }: Subject) {
  const [status, setStatus] = useState(t("Looking back over the game…"));
  const [found, setFound] = useState<ReviewAnswer | null>(null);
  const [judged, setJudged] = useState<AccuracyAnswer | null | undefined>(undefined);
  useEffect(() => {
    let shown = true;
    const how = { wanted: () => shown, onWait: () => setStatus(WARMING_UP) };
    const route = played ? "/api/coach" : `/api/tables/${code}/rounds/${round}`;
    const ask = (question: string) => askSolver(`${route}/${question}`, played ?? { member }, how);
    ask("review").then(
      async (answer) => {
        setFound(answer);
        if (answer) onShown?.();
        setJudged(await ask("accuracy").catch(() => null));
      },
      (error) => setStatus(reasonOf(error)),
    );
    return () => {
      shown = false;
    };
  }, []);
  if (found) return <Findings found={found} judged={judged} playOn={playOn} />;
  return (
    <p class="review-status muted" role="status">
      {status}
    </p>
  );
}

type Found = Pick<Subject, "playOn"> & { found: ReviewAnswer; judged?: AccuracyAnswer | null };

function Findings({ found, judged, playOn }: Found) {
  const { moves, best_moves, score, best_score, goal, turning_point: point } = found;
  const fork = point?.index ?? (found.still_winnable ? moves.length : null);
  const differs = best_score > score;
  const kind = useSignal(point || !differs ? "played" : "better");
  const at = useSignal(fork ?? 0);
  const line = kind.value === "played" ? moves : best_moves;
  const apart = line.findIndex((move, index) => move !== moves[index]);
  /** The moves of the game that lead to the board on show, as far as the two agree. */
  const shared = Math.min(at.value, apart < 0 ? at.value : apart);

  const show = (chosen: string, count = fork ?? 0) => {
    kind.value = chosen;
    at.value = count;
  };
  const marks = (count: number): [string, number[], string][] => {
    const [played, better] = [moves, best_moves].map((of) =>
      count === fork && of[count] ? slotsOf(found, of[count]) : [],
    );
    // A card of both moves shows as part of the line being followed.
    const own = played.filter((slot) => line === moves || !better.includes(slot));
    return [
      ["better", better, "var(--good)"],
      ["played", own, "var(--review-played)"],
    ];
  };
  const figures = [
    tParts("<b>{score}</b> of {goal} cards cleared", { score, goal }),
    found.verdict === "unknown"
      ? tParts("<b>{score}</b> best found", { score: best_score })
      : tParts("<b>{score}</b> best possible", { score: best_score }),
    point && tParts("<b>Move {number}</b> lost the win", { number: point.index + 1 }),
  ];
  const lines = { played: t("As played"), better: fork === null ? t("Best play") : t("How to win") };
  return (
    <>
      <div class="review-notes">
        <div class="review-figures">{figures.map((figure) => figure && <p class="figure">{figure}</p>)}</div>
        <p class="review-story" role="status">
          {story(found)}
        </p>
        {judged === undefined && <div class="review-graph" />}
        {judged?.costs.length ? (
          <Graph {...judged} current={shared} go={(count) => show("played", count)} />
        ) : null}
        <div class="review-choices">
          {differs && (
            <Segmented
              name="review-line"
              label={t("Moves to show")}
              value={kind.value}
              options={Object.entries(lines).map(([each, label]) => [
                each,
                [point && <i class={`review-${each}`} />, label],
              ])}
              onChange={show}
            />
          )}
          {playOn && (
            <Button data-closes onClick={() => playOn(shared)} icon="undo" label={t("Try again from here")} />
          )}
        </div>
      </div>
      <div class="review-stage">
        <Replay key={kind.value} game={{ ...found, moves: line }} at={at} marks={marks} />
      </div>
    </>
  );
}

type GraphProps = AccuracyAnswer & { current: number; go: (count: number) => void };

/** A bar for each move, as high as what it gave away. */
function Graph({ accuracy, costs, current, go }: GraphProps) {
  const bars = costs.map((cost, at) => {
    const title = t("Move {number} cost {share}", { number: at + 1, share: percent(cost) });
    return { at, title, share: cost / HEIGHT, marked: cost >= COSTLY };
  });
  const costliest = bars.filter(({ marked }) => marked).sort((a, b) => b.share - a.share);
  const listed = costliest.slice(0, MOST_LISTED).sort((a, b) => a.at - b.at);
  return (
    <div class="review-graph">
      <p class="figure">{tParts("<b>{share}</b> accuracy", { share: percent((accuracy ?? 0) / 100) })}</p>
      <BarChart label={t("What each move gave away")} bars={bars} current={current} onPick={go} />
      <p class="review-costly">
        {listed.map(({ at, title }) => (
          <Button class="link" onClick={() => go(at)} label={title} />
        ))}
        {!listed.length && t("No move was costly.")}
      </p>
    </div>
  );
}

function story(found: ReviewAnswer) {
  const { score, best_score, goal, verdict, reason, still_winnable, turning_point: point } = found;
  if (point) return withSuits(point.explanation);
  if (score === goal) return tParts("<b>A win.</b> No move lost the game.");
  if (still_winnable)
    return tParts("<b>It could still be won</b> when the game ended. Step through the moves to see how.");
  if (verdict === "winnable")
    return tParts("<b>This deal could be won,</b> but Khufu could not work out which move lost it.");
  if (verdict === "unknown")
    return tParts("<b>Not known:</b> Khufu could not work out whether this deal can be won.");
  const best =
    best_score === score
      ? t("Nobody could have cleared more cards.")
      : tn("The best play clears {count} card.", "The best play clears {count} cards.", best_score);
  return [tParts("<b>This deal never could be won.</b>"), withSuits(reason ? ` ${reason}` : ""), " ", best];
}
