// The end of a round: who won, the standings, the chart, and the ways to look back.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button, LinkButton } from "../../../components/buttons";
import { formatTime } from "../../../components/clock";
import { Dialog, showDialog } from "../../../components/dialog";
import { Celebration } from "../../../components/game/celebration";
import { Replay } from "../../../components/game/replay";
import { solverPath } from "../../../components/links";
import { playSound } from "../../../components/sound";
import { dotted, t, tn } from "../../../i18n/messages";
import type { Recap, Round, Standing } from "../../../server/protocol";
import { BoardChoice, openReview } from "../../coach/review";
import { rowButton } from "../controls";
import { avatar, nameOf } from "../people";
import { secondsTo, table } from "../table";
import { botLabel, MODES, STATES } from "../words";
import { Chart } from "./chart";
import { challenge, MatchNews } from "./match";
import { verdict } from "./verdict";
import "./results.css";

type Ended = { round: Round; recap: Recap };

/** Give it the round's number as its key. */
export function Results({ round, recap }: Ended) {
  const { view, sawItEnd } = table;
  const { number, mode } = round;
  const { title, summary, won } = verdict(round, recap);
  useEffect(() => {
    // A cleared board has had its fanfare.
    if (sawItEnd && table.isPlayer && round.board?.state !== "won") playSound(won ? "win" : "lose");
  }, []);
  const replay = (member = view.you) =>
    showDialog(<ReplayDialog round={round} recap={recap} member={member} />);
  const review = () => {
    const boards = mode === "race" ? boardsOf({ round, recap }) : [];
    openReview({ code: view.code, round: number, boards, member: boardOf(boards, view.you)?.member });
  };
  return (
    <section class="panel results" id="results" aria-labelledby="results-title">
      <div class="results-head">
        {won && <Celebration id="results-celebration" fresh={sawItEnd} />}
        <p class="eyebrow">{dotted(t("Round {number}", { number }), round.rules.name, MODES[mode].name)}</p>
        <h2 id="results-title" tabindex={-1} aria-describedby="results-summary" data-landing>
          {title}
        </h2>
        <p class="muted" id="results-summary">
          {summary}
        </p>
        <MatchNews standings={recap.standings} />
      </div>
      <div class="stack">
        <Standings race={mode === "race"} standings={recap.standings} replay={replay} />
        <div class="row" id="results-actions" hidden={Boolean(round.secret_until)}>
          {/* In a race, each row of the standings has its own. */}
          {mode !== "race" && <Button icon="play" label={t("Replay")} onClick={() => replay()} />}
          <Button icon="search" label={t("Review")} onClick={review} />
          {mode === "race" && Boolean(round.board?.moves) && (
            <Button id="to-challenge" icon="send" label={t("Challenge a friend")} onClick={challenge} />
          )}
        </div>
        {round.secret_until && <ReviewOpens at={round.secret_until} />}
      </div>
      <Chart lines={linesOf(recap)} goal={round.goal} />
    </section>
  );
}

/** For a race on a daily deal that is still secret. */
const ReviewOpens = ({ at }: { at: number }) => (
  <p class="muted" id="review-opens">
    {tn(
      "The review opens in {count} hour, when this day has ended in every time zone.",
      "The review opens in {count} hours, when this day has ended in every time zone.",
      Math.ceil(secondsTo(at) / 3600),
    )}
  </p>
);

type StandingsProps = { race: boolean; standings: Standing[]; replay: (member: string) => void };

function Standings({ race, standings, replay }: StandingsProps) {
  const { view } = table;
  const head = (label: preact.ComponentChild, kind = "number") => (
    <th scope="col" class={kind}>
      {label}
    </th>
  );
  // Translators: heads the column of places in a ranking.
  const placeHead = head(t("#"), "place");
  const replayHead = head(<span class="visually-hidden">{t("Replay")}</span>, "");
  const heads = race
    ? [placeHead, head(t("Player"), "who"), head(t("Score")), head(t("Time")), replayHead]
    : [head(t("Player"), "who"), head(t("Pairs and kings"))];

  const row = (standing: Standing) => {
    const { member: id, name, place, score, ms, takes, removed, assisted } = standing;
    const member = { ...table.member(id), name };
    const own = id === view.you;
    const help = assisted && t("With help or retries");
    const notes = dotted(own && t("You"), botLabel(member, view), race && endingOf(standing), help);
    const placed = race && !removed && (standings[0].score > 0 || view.way.rated);
    const replays = own || !table.round?.secret_until;
    return (
      <tr key={id} aria-current={own || undefined} class={placed && place === 1 ? "is-winner" : undefined}>
        {race && <td class="place">{placed ? place : "–"}</td>}
        <th scope="row" class="who">
          <div>
            {avatar(member)}
            <span class="seat-who">
              {nameOf(member)} <small>{notes}</small>
            </span>
          </div>
        </th>
        <td class="number">{race ? <b>{score}</b> : takes}</td>
        {race && <td class="number">{score ? formatTime(ms) : "–"}</td>}
        {race && (
          <td>{replays && rowButton("play", t("Replay {name}’s board", { name }), () => replay(id))}</td>
        )}
      </tr>
    );
  };
  return (
    <table class="table standings" id="standings" aria-label={t("Standings")}>
      <thead>
        <tr>{heads}</tr>
      </thead>
      <tbody>{standings.map(row)}</tbody>
    </table>
  );
}

function endingOf({ member, state, removed, cut_short }: Standing) {
  const { hosted, rated } = table.view.way;
  if (removed) return hosted ? t("Removed") : t("Left the race");
  if (rated && cut_short) return t("Away");
  // A bot gives up only when it has nothing more to gain. A recording does what its maker did.
  const { bot } = table.member(member);
  return STATES[bot && bot !== "recording" && state === "gave_up" ? "lost" : state];
}

/** Best first. */
function linesOf({ boards, standings }: Recap) {
  const rank = (id: string | null) => standings.findIndex(({ member }) => member === id);
  return [...boards]
    .sort((a, b) => rank(a.member) - rank(b.member))
    .map(({ member, times, scores }) => ({
      name: member ? standings[rank(member)].name : t("Everyone"),
      colour: member ? table.member(member).colour : 0,
      own: member === null || member === table.view.you,
      times,
      scores,
    }));
}

/** Best first. */
const boardsOf = ({ round: { goal }, recap }: Ended) =>
  recap.standings.map(({ member, name, score }) => ({
    member,
    name: t("{name} · {score} of {goal}", { name, score, goal }),
  }));

/** A watcher gets the first. */
const boardOf = <Board extends { member: string | null }>(boards: Board[], member: string | null) =>
  boards.find((each) => each.member === member) ?? boards[0];

function ReplayDialog({ round, recap, member }: Ended & { member: string | null }) {
  const boards = boardsOf({ round, recap });
  const whose = useSignal(boardOf(boards, member).member);
  const { moves } = boardOf(recap.boards, whose.value);
  return (
    <Dialog
      id="replay"
      class="wide replay-dialog"
      title={t("Replay")}
      beside={
        !round.secret_until && (
          <LinkButton look="small quiet" id="to-solver" href={solverPath(round)} label={t("Solve it")} />
        )
      }
    >
      {round.mode === "race" && boards.length > 1 && !round.secret_until && (
        <BoardChoice boards={boards} value={whose.value} onChange={(member) => (whose.value = member)} />
      )}
      <div id="replay-host">
        <Replay key={whose.value} game={{ ...round, cards: recap.cards, moves }} />
      </div>
    </Dialog>
  );
}
