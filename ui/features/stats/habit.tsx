// The player's most costly habit. The server is asked to judge the losses that it has not judged yet.

import { render } from "preact";
import { ideaPath } from "../../components/links";
import { t } from "../../i18n/messages";
import { askSolver, reasonOf, request } from "../../server/api";
import { boot } from "../../server/boot";
import type { HabitAnswer } from "./protocol";

function Habit({ habit }: HabitAnswer) {
  return (
    habit && (
      <section class="panel stats-habit" aria-labelledby="habit-title">
        <h2 class="eyebrow" id="habit-title">
          {t("Your most costly habit")}
        </h2>
        <p class="stats-habit-words">{habit.words}</p>
        {habit.trend && <p data-trend={habit.trend}>{habit.trend_words}</p>}
        <p class="muted">{habit.advice}</p>
        <a href={ideaPath(habit.game, habit.idea)}>{t("See the idea: {name}", { name: habit.name })}</a>
      </section>
    )
  );
}

/** The page is whole without it, so a failure is not told. */
export async function showHabit() {
  const place = document.querySelector("#habit");
  if (!place) return;
  const known: HabitAnswer = boot.habit;
  render(<Habit {...known} />, place);
  if (!known.unjudged.length) return;
  try {
    for (const code of known.unjudged) await askSolver(`/api/tables/${code}/rounds/1/accuracy`, {});
    render(<Habit {...(await request("GET", "/api/habit"))} />, place);
  } catch (error) {
    reasonOf(error);
  }
}
