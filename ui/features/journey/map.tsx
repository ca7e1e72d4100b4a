// The map: a stone on the river for each level.

import { useLayoutEffect } from "preact/hooks";
import DECK_ART from "../../art/deck.svg";
import { Icon, LinkButton } from "../../components/buttons";
import { goalInWords, Stars, starsInWords } from "../../components/game/goals";
import { levelPath } from "../../components/links";
import { records } from "../../device/records";
import { dotted, t } from "../../i18n/messages";
import { games } from "../../play/dealing";
import { goTo } from "../../play/navigation";
import type { Level } from "../../server/protocol";
import { chapters, isOpen, journeySoFar, levelName, levels, openLevel, SIDE, sideLevels } from "./levels";
import { Postcard } from "./rewards";
import { RunsButton } from "./runs";

const COURSE =
  "M10 0C10 8 8 14 11 20S24 30 30 29 43 24 49 22 62 17 68 19 83 23 87 30 91 57 86 65 74 77 67 76 55 70 49 68 36 64 30 65 14 70 11 78 10 92 10 100";
/** Where a chapter's stones lie on that course, in percent. */
const ACROSS = [11, 30, 49, 68, 87, 86, 67, 49, 30, 11];
const DOWN = [20, 29, 22, 19, 30, 65, 76, 68, 65, 78];
const SEALS = ["horus", "queen", "ace", "king", "anubis", "goddess"];

const River = ({ course }: { course: string }) => (
  <svg class="river" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path d={course} />
    <path d={course} />
  </svg>
);

/** Scrolling takes the header away, so it is only for a stone that is hidden. */
function showNextStone() {
  const stone = document.querySelector(".stone[aria-current]");
  const playButton = document.getElementById("continue");
  if (!stone || !playButton) return;
  const { top, bottom } = stone.getBoundingClientRect();
  if (top < 0 || bottom > playButton.getBoundingClientRect().top) stone.scrollIntoView({ block: "nearest" });
}

export function JourneyMap() {
  const { stars, next } = journeySoFar();
  useLayoutEffect(showNextStone, [next]);
  const stone = ({ id, goal }: Level, at: number) => {
    const [number, earned] = [Number(id), records.value.stars[id] ?? 0];
    const name = [levelName(number), goalInWords(goal), earned && starsInWords(earned)];
    return (
      <li style={{ "--x": ACROSS[at], "--y": DOWN[at] }}>
        <button
          type="button"
          class="stone"
          id={`level-${id}`}
          title={goalInWords(goal)}
          aria-label={dotted(...name)}
          aria-current={number === next ? "step" : undefined}
          aria-disabled={!isOpen(number) || undefined}
          data-done={earned > 0 || undefined}
          onClick={async () => (await openLevel(number)) && goTo(levelPath(id))}
        >
          <b>{number % SIDE}</b>
          {earned > 0 && <Stars count={earned} />}
        </button>
      </li>
    );
  };
  const sideWay = (beside: Level[]) =>
    beside.length > 0 && (
      <div class="side-way">
        <River course="M10 0V100" />
        <h3>{t("Side levels: {game}", { game: games[beside[0].game].rules.name })}</h3>
        <ol>{beside.map(stone)}</ol>
      </div>
    );
  const score = stars.reduce((sum, count) => sum + count, 0);
  return (
    <div class="page journey" id="map">
      <div class="journey-head">
        <h1>{t("The Journey")}</h1>
        <p class="muted">
          {t("Up the Nile, one idea at a time. Every level can be won without seeing ahead.")}
        </p>
        <span class="journey-total">
          <Icon name="star" />{" "}
          <span id="star-total">{t("{score} of {goal}", { score, goal: 3 * levels.length })}</span>
        </span>
        <RunsButton />
      </div>
      {chapters.map(({ town, idea, advice }, at) => (
        <section class="chapter" aria-labelledby={`chapter-${at + 1}`}>
          <Postcard chapter={at + 1} />
          <div class="chapter-head">
            <River course="M10 0V100" />
            <svg class="chapter-seal" viewBox="0 0 200 200" aria-hidden="true">
              <use href={`${DECK_ART}#${SEALS[at % SEALS.length]}`} />
            </svg>
            <div>
              <p class="eyebrow">{town}</p>
              <h2 id={`chapter-${at + 1}`}>{idea}</h2>
              <p class="muted">{advice}</p>
            </div>
          </div>
          <div class="chapter-way">
            <River course={COURSE} />
            <ol>{levels.filter(({ chapter }) => chapter === at + 1).map(stone)}</ol>
          </div>
          {sideWay(sideLevels.filter(({ chapter }) => chapter === at + 1))}
        </section>
      ))}
      <LinkButton
        look="primary"
        id="continue"
        href={levelPath(next)}
        icon="play"
        label={t("Play level {number}", { number: next })}
      />
    </div>
  );
}
