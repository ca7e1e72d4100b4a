// The end of a game, or the offer to end one that can go nowhere. Neither hides the board.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, LinkButton } from "../components/buttons";
import { formatTime } from "../components/clock";
import { Celebration } from "../components/game/celebration";
import { countWin } from "../components/game/note";
import { showsPoints } from "../components/game/points";
import { playSound } from "../components/sound";
import { preferences } from "../device/preferences";
import { isSameHouse } from "../engine/house";
import { nearMiss } from "../engine/near-miss";
import { circlePath, useCircle } from "../features/circles/way-back";
import { reviewGame } from "../features/coach/coach";
import { outlookOf } from "../features/coach/outlook";
import { fetchProgress } from "../features/puzzles/collection";
import { Also, NextThing } from "../features/today/next";
import { inTurn, t, tn } from "../i18n/messages";
import { percent } from "../i18n/numbers";
import { askSolver, reasonOf, request } from "../server/api";
import { boot, isEmbedded } from "../server/boot";
import type { GameStats } from "../server/protocol";
import { TableSession } from "../session/table-session";
import { challenge, giveUp, newDeal, restart } from "./actions";
import { showDeals } from "./dialogs/deals";
import { cards, clock, type Game, isBegun, isWinnable, playing } from "./game";
import { offerSound } from "./sound-offer";

export type EndingOf = {
  /** A board's state, or `stuck` where play can go on, as play.css knows them. */
  kind: string;
  spoken: string;
  /** `goal` is a win that cleared no board, and gets a smaller celebration too. */
  sound: "win" | "goal" | "lose" | null;
  content: ComponentChildren;
};
type Remarks = { comparison?: string; isRecord?: boolean; verdict?: string; accuracy?: number | null };

const TITLES = {
  playing: t("Nothing more can score"),
  won: t("You won!"),
  lost: t("Out of moves"),
  gave_up: t("Game ended"),
  timed_out: t("Time is up"),
};
/** A tap meant for the stock must not land on a button that has just appeared under the finger. */
const ARRIVAL_MS = 500;
const HOUR_MS = 3_600_000;

export function Ending({ ending, deal }: { ending: EndingOf | null; deal: string }) {
  const panel = useRef<HTMLElement | null>(null);
  const dealBefore = useRef("");
  /** False for a game that had ended when it was opened. */
  const live = deal === dealBefore.current;
  const hadFocus = panel.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    dealBefore.current = deal;
    if (!ending && hadFocus) cards.focus();
    if (!ending || !live) return;
    cards.announce(ending.spoken);
    if (ending.kind === "won") countWin();
    if (ending.sound) playSound(ending.sound);
    // Not the button itself, which one more press of Enter on the stock would trigger.
    if (ending.sound) panel.current?.focus({ preventScroll: true });
    panel.current?.classList.add("is-arriving");
    setTimeout(() => panel.current?.classList.remove("is-arriving"), ARRIVAL_MS);
    if (ending.kind === "won" && !isEmbedded) return offerSound();
  }, [ending?.kind, deal]);
  return (
    <>
      {ending?.kind === "won" && <Celebration fresh={live} modest={ending.sound === "goal"} />}
      <section
        class="play-ending"
        id="ending"
        ref={panel}
        tabIndex={-1}
        aria-labelledby="ending-title"
        data-ending={ending?.kind}
        hidden={!ending}
      >
        {ending?.content}
      </section>
    </>
  );
}

export const RecordBadge = ({ label }: { label: string }) => (
  <p class="play-record" id="ending-record">
    <Icon name="trophy" />
    {label}
  </p>
);

export const cardsShort = (count: number) => tn("Just {count} card short", "Just {count} cards short", count);

export function gameEnding(game: Game): EndingOf | null {
  const { state, stuck, last } = game.board;
  if (state === "playing" && !stuck) return null;
  const short = state === "playing" ? 0 : nearMiss(game.board.score, game.round.goal);
  const [title, text] = [short ? cardsShort(short) : TITLES[state], summarize(game)];
  return {
    kind: state === "playing" ? "stuck" : state,
    // Translators: a heading and the sentences under it, read out by a screen reader.
    spoken: state === "won" ? inTurn(title, text) : t("{title}. {text}", { title, text }),
    sound: state === "playing" ? null : state === "won" ? "win" : "lose",
    content: <GameEnding key={state === "playing" || last} game={game} title={title} summary={text} />,
  };
}

function GameEnding({ game, title, summary }: { game: Game; title: string; summary: string }) {
  const { round, board } = game;
  const over = board.state !== "playing";
  const { comparison, isRecord, verdict, accuracy } = useRemarks(game);
  const secretHours = hoursOfSecrecy(round);
  const hopeless = verdict === "never_winnable";
  const canBeWon = !hopeless && (isWinnable(round) || round.daily || verdict?.endsWith("winnable"));
  return (
    <>
      <div>
        {isRecord && <RecordBadge label={t("Your best time")} />}
        <h2 id="ending-title">{title}</h2>
        <p>
          <span id="ending-summary">{summary}</span> <span id="ending-best">{comparison}</span>{" "}
          {over && board.state !== "won" && board.moves > 0 && !hopeless && (
            <span id="ending-retry">
              {canBeWon && <span id="ending-winnable">{t("There is a way to win it.")}</span>}{" "}
              {!round.ranked && <Button class="link" label={t("Try this deal again")} onClick={restart} />}
            </span>
          )}
        </p>
        {hopeless && (
          <p id="ending-offer">
            {t("Nobody could have won this deal.")}{" "}
            {preferences.deals === "any" && (
              <Button class="link" label={t("Deal winnable ones only")} onClick={showDeals} />
            )}
          </p>
        )}
      </div>
      <div class="row" id="ending-actions">
        {!over && <Button look="primary" id="end-game" label={t("End game")} onClick={giveUp} />}
        {over && !round.ranked && (
          <Button look="primary" id="play-again" label={t("Play Again")} onClick={newDeal} />
        )}
        {/* The leaderboard must not be opened before it has the result. */}
        {round.daily && round.phase === "ended" && (
          <LinkButton
            look="primary"
            id="to-daily"
            href={`/daily?day=${round.daily}`}
            label={boot.public_leaderboards ? t("Leaderboard") : t("Your place")}
          />
        )}
        {over && !secretHours && !isEmbedded && (
          <div class="play-review" id="to-review">
            <Button aria-describedby="ending-accuracy" label={t("Review")} onClick={reviewGame} />
            <small id="ending-accuracy">
              {typeof accuracy === "number" && t("Accuracy {share}", { share: percent(accuracy / 100) })}
            </small>
          </div>
        )}
      </div>
      {over && secretHours > 0 && (
        <p class="play-also muted" id="review-opens">
          {tn(
            "The review opens in {count} hour, when this day has ended in every time zone.",
            "The review opens in {count} hours, when this day has ended in every time zone.",
            secretHours,
          )}
        </p>
      )}
      {over && !isEmbedded && <NextThing hasEnded={round.phase === "ended"} />}
      {over && !isEmbedded && (
        <Also>
          {round.daily && round.phase === "ended" && <ToCircle game={round.rules.game} />}
          {!secretHours && board.score > 0 && (
            <Button class="link" id="ending-challenge" label={t("Challenge a friend")} onClick={challenge} />
          )}
        </Also>
      )}
    </>
  );
}

/** A circle compares only the day's featured deal. */
function ToCircle({ game }: { game: string }) {
  const circle = useCircle();
  if (circle?.game !== game) return null;
  return (
    <a id="to-circle" href={circlePath(circle)}>
      {t("Your circle")}
    </a>
  );
}

/** How long a daily deal's cards stay secret yet, by the server's clock. */
function hoursOfSecrecy({ secret_until }: Game["round"]) {
  const game = playing();
  if (!secret_until || !(game instanceof TableSession)) return 0;
  return Math.max(0, Math.ceil((secret_until - game.now()) / HOUR_MS));
}

function summarize({ board, round }: Game) {
  if (board.state === "playing")
    return t("You have seen the whole stock, and no move can add to your score.");
  const values = { score: board.score, goal: round.goal, time: formatTime(clock.ms) };
  return inTurn(
    board.state === "won"
      ? tn(
          "All {goal} cards in {time} and {count} move.",
          "All {goal} cards in {time} and {count} moves.",
          board.moves,
          values,
        )
      : t("You cleared {score} of {goal} in {time}.", values),
    showsPoints(round.rules) && tn("You earned {count} point.", "You earned {count} points.", board.points),
  );
}

/**
 * What is added to an ending: how a win compares, whether a loss could have been won, and the accuracy.
 * The ending is whole without them, so a failure is not told.
 */
function useRemarks(game: Game) {
  const [remarks, setRemarks] = useState<Remarks>({});
  const { round, board } = game;
  const ended = isBegun(game) && round.phase === "ended" && board.state !== "playing";
  useEffect(() => {
    if (!ended || hoursOfSecrecy(round)) return;
    let shown = true;
    const how = { wanted: () => shown };
    const add = (more: Remarks) => shown && setRemarks((known) => ({ ...known, ...more }));
    const current = playing();
    const askAboutStats = async () => {
      await current.stored();
      // Stats leave a daily deal's absences out of its time, and its leaderboard is the mark to beat.
      if (board.state === "won" && !round.ranked) add(await compareWithBest(game));
      add({
        accuracy: (await askSolver(`/api/tables/${current.code}/rounds/1/accuracy`, {}, how))?.accuracy,
      });
      // Its costliest mistake is now a puzzle, which may fall due without a connection.
      await fetchProgress();
    };
    if (board.state !== "won" && !isWinnable(round) && !round.daily)
      outlookOf(game, how).then((answer) => add({ verdict: answer?.state }), reasonOf);
    if (!isEmbedded) askAboutStats().catch(reasonOf);
    return () => {
      shown = false;
    };
  }, [ended]);
  return remarks;
}

async function compareWithBest({ round: { rules }, board }: Game): Promise<Remarks> {
  const { alone }: { alone: GameStats[] } = await request("GET", "/api/stats");
  const stats = alone.find(({ game, house }) => game === rules.game && isSameHouse(house, rules.house));
  const best = stats?.clean.best_ms ?? stats?.other.best_ms;
  if (!stats || !best) return {};
  if (stats.won === 1) return { comparison: t("It is your first win at {game}.", { game: rules.name }) };
  if (best === board.ms) return { isRecord: true };
  const time = formatTime(best);
  return {
    comparison: stats.clean.best_ms
      ? t("Your best without help is {time}.", { time })
      : t("Your best is {time}.", { time }),
  };
}
