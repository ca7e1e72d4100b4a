// The one screen for playing alone. A level, a run or a puzzle differs only in its figures, tools and ending.

import { computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isForTheGame } from "../board/keyboard";
import { Icon, Tool } from "../components/buttons";
import { formatTime } from "../components/clock";
import { unlessHeld } from "../components/frames";
import { Counter } from "../components/game/counter";
import { BoardHost } from "../components/game/game-board";
import { pointsInWords, showsPoints } from "../components/game/points";
import { houseInWords } from "../components/game/rule-words";
import { describeDeal } from "../components/game/words";
import { keyOf } from "../components/keys";
import { preferences } from "../device/preferences";
import { advice, askForHint, askOutlook, light } from "../features/coach/coach";
import { CoachPanel, LightCost } from "../features/coach/panel";
import { runEnding } from "../features/journey/ending";
import { levelName } from "../features/journey/levels";
import { RunFigures, RunGoal, RunTools, showAbout } from "../features/journey/panels";
import {
  PuzzleFigures,
  PuzzlePiles,
  PuzzleQuestion,
  PuzzleTools,
  puzzleEnding,
} from "../features/puzzles/panels";
import { nextPuzzle, showHint, verdict } from "../features/puzzles/solving";
import { inTurn, t, tParts } from "../i18n/messages";
import { giveUp, isCounting, may, newDeal, redo, toggleCounter, undo } from "./actions";
import { showDeals, showHouseRules } from "./dialogs/deals";
import { showHowToPlay, showMore } from "./dialogs/menus";
import { Ending, gameEnding } from "./ending";
import {
  cards,
  clock,
  type Game,
  isBegun,
  isOver,
  isWinnable,
  mayBeLost,
  onDevice,
  playing,
  shown,
} from "./game";
import { Lesson } from "./lesson";
import { UnsentMark } from "./saving";

const TICK_MS = 250;

/** A signal, so that a tick changes one text and renders nothing. */
const time = signal("");
const tick = () => (time.value = formatTime(clock.ms));

export function PlayScreen({ game }: { game: Game & { deal: string } }) {
  const { round, board, position, run, puzzle } = game;
  const ending = puzzle ? puzzleEnding(game) : run ? runEnding(game, run) : gameEnding(game);
  useLayoutEffect(showCards, []);
  // The keys must work as soon as the cards show.
  useLayoutEffect(() => {
    const timer = setInterval(() => unlessHeld(tick), TICK_MS);
    document.addEventListener("keydown", pressKey);
    return () => [clearInterval(timer), document.removeEventListener("keydown", pressKey)];
  }, []);
  const isBroad = round.layout.some(({ area }) => area !== "pyramid");
  const look = [
    "play",
    isBroad && "is-broad",
    isCounting.value && "has-counter",
    advice.value && "has-coach",
  ];
  return (
    <div class={look.filter(Boolean).join(" ")} data-ending={ending?.kind ?? "playing"}>
      <h1 class="visually-hidden">{titleOf(game)}</h1>
      <BoardHost board={cards} class="play-board" id="board" />
      <Ending ending={ending} deal={game.deal} />
      <div class="play-figures">
        {puzzle ? (
          <PuzzleFigures {...game} />
        ) : run ? (
          <RunFigures round={round} run={run} />
        ) : (
          <Figures {...game} />
        )}
      </div>
      <div class="play-notices" data-notices />
      {puzzle ? (
        <PuzzleQuestion {...game} />
      ) : run ? (
        <RunGoal round={round} run={run} />
      ) : (
        <Lesson {...game} />
      )}
      {puzzle ? <PuzzlePiles {...game} /> : !run && onDevice() && <LightCost />}
      <div class="play-tools" id="tools">
        {!round.ranked && [
          <Tool icon="undo" label={t("Undo")} shortcut="U" disabled={!may("undo")} onClick={undo} />,
          onDevice() && !puzzle && (
            <Tool icon="hint" label={t("Hint")} shortcut="H" disabled={!canHint(game)} onClick={askForHint} />
          ),
        ]}
        {puzzle ? (
          <PuzzleTools />
        ) : run ? (
          <RunTools run={run} />
        ) : (
          <Tools round={round} state={board.state} />
        )}
      </div>
      <CoachPanel />
      <CounterPanel position={position} />
    </div>
  );
}

export function titleOf({ round: { rules }, run, puzzle }: Game) {
  if (puzzle) return t("Puzzles");
  if (!run) return t("{game} Solitaire", { game: rules.name });
  if (!run.level) return t("{game} run", { game: rules.name });
  return typeof run.level === "number" ? levelName(run.level) : t("Daily level");
}

const canHint = (game: Game) => onDevice() && !isOver(game) && game.run?.canMove !== false;

/** The cards follow the game by themselves, and never wait for a render. */
function showCards() {
  let laidOut = "";
  const isAnswered = computed(() => Boolean(verdict.value));
  return computed(() => shown.value && { ...shown.value, isAnswered: isAnswered.value }).subscribe((game) => {
    if (!game) return;
    const { position, run, deal } = game;
    const isNew = deal !== laidOut;
    laidOut = deal;
    if (isNew) tick();
    if (isNew && cards.position) cards.announce(describeDeal(position));
    cards.awardsPoints = run && (run.goal?.kind ?? "points") === "points";
    cards.show(position, { animate: !isNew });
    const isEnded = isOver(game) || run?.canMove === false;
    cards.lock(
      game.isAnswered ? t("This puzzle has been answered.") : isEnded ? t("This game is over.") : null,
    );
    if (isNew && !(run ? game.board.moves : isBegun(game))) cards.deal();
  });
}

function pressKey(event: KeyboardEvent) {
  const game = playing();
  const key = keyOf(event);
  const ofPuzzle = game.puzzle && { n: nextPuzzle, h: () => verdict.value || showHint() };
  const ordinary = !game.run &&
    !game.puzzle && {
      n: newDeal,
      w: () => !onDevice() || game.board.state === "won" || askOutlook(),
    };
  const actions: Record<string, () => unknown> =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? redo : undo, y: redo }
      : {
          ...{
            u: undo,
            r: redo,
            c: toggleCounter,
            h: () => canHint(game) && askForHint(),
            ...ordinary,
            ...ofPuzzle,
          },
          "?": () => (game.run ? showAbout() : showHowToPlay()),
        };
  const action = Object.hasOwn(actions, key) && actions[key];
  if (!action || event.altKey || (event.repeat && action !== undo && action !== redo) || !isForTheGame(event))
    return;
  event.preventDefault();
  action();
}

function Figures({ round, board }: Game) {
  const { goal, deal, daily, rules } = round;
  const any = preferences.deals === "any";
  // Translators: kinds of deal that have no number to show.
  const kind = daily ? t("Daily deal") : deal ? t("Custom") : t("Secret");
  const counted = { score: <b id="score">{board.score}</b>, goal: <span id="goal">{goal}</span> };
  return (
    <>
      <p class="figure play-score play-count" id={showsPoints(rules) ? "points" : "cards-taken"}>
        {showsPoints(rules) ? pointsInWords(board.points) : tParts("{score} of {goal}", counted)}
      </p>
      <p class="figure play-score play-time">
        <b id="time" role="timer">
          {time}
        </b>
      </p>
      <UnsentMark />
      <button
        type="button"
        class="figure play-deal"
        aria-haspopup="dialog"
        title={t("What to deal")}
        onClick={showDeals}
      >
        <b id="deal-name">{typeof deal === "number" ? t("#{number}", { number: String(deal) }) : kind}</b>{" "}
        {/* A deal from a link, or chosen by number, may be neither. */}
        {!daily && (any || isWinnable(round)) && (
          <span class="play-kind" id="deal-kind" data-lost={(!any && mayBeLost.value) || undefined}>
            {any ? t("Any deal") : t("Winnable")}
          </span>
        )}
        <Icon name="chevron-down" />
      </button>
      {Object.keys(rules.house).length > 0 && (
        <button
          type="button"
          class="house-badge"
          id="house-badge"
          aria-haspopup="dialog"
          onClick={showHouseRules}
        >
          <b>{t("House rules")}</b> {houseInWords(rules.house)}
        </button>
      )}
    </>
  );
}

const Tools = ({ round: { ranked }, state }: { round: Game["round"]; state: string }) => (
  <>
    {onDevice() && (
      <Tool
        icon="eye"
        label={t("Can I win?")}
        shortcut="W"
        disabled={state === "won"}
        onClick={askOutlook}
        {...light.value}
      />
    )}
    {ranked && state === "playing" ? (
      <Tool key="resign" id="resign" icon="flag" label={t("Give up")} onClick={giveUp} />
    ) : (
      <Tool key="deal" icon="new-deal" label={t("New deal")} shortcut="N" onClick={newDeal} />
    )}
    <Tool icon="more" label={t("More")} aria-haspopup="dialog" onClick={showMore} />
  </>
);

function CounterPanel({ position }: Pick<Game, "position">) {
  const open = isCounting.value;
  const was = useRef(open);
  useEffect(() => {
    const odds = document.querySelector(".counter-odds")?.textContent;
    if (open !== was.current) cards.announce(open ? inTurn(t("Counter open."), odds) : t("Counter closed."));
    was.current = open;
  }, [open]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and so must take keys.
    <section class="play-counter" id="counter" aria-label={t("Card counter")} tabIndex={0} hidden={!open}>
      {open && <Counter position={position} />}
    </section>
  );
}
