// The page of stats and history.

import "../../shell/shell";
import { render } from "preact";
import { BarChart } from "../../components/bars";
import { find } from "../../components/dom";
import { awaitUnsent } from "../../components/unsent";
import { t } from "../../i18n/messages";
import { percent } from "../../i18n/numbers";
import { askSolver, reasonOf } from "../../server/api";
import { writeDates } from "./dates";
import { showHabit } from "./habit";
import "./deal-again";
import "./stats.css";
import "./history.css";

const SLOTS = 40;

/** By code, oldest first. */
const known = new WeakMap<Element, [string, number | null][]>();
let turn = 0;

/** Charts the accuracy of a game's latest plays, and has the server work out those that it lacks. */
async function chartAccuracy() {
  const mine = ++turn;
  const figure = document.querySelector(".stats-game:not([hidden]) [data-accuracies]");
  if (!figure) return;
  const games = known.get(figure) ?? JSON.parse(figure.getAttribute("data-accuracies") ?? "[]");
  known.set(figure, games);
  draw(figure, games);
  for (const game of [...games].reverse().filter(([, accuracy]) => accuracy === null)) {
    const asked = askSolver(`/api/tables/${game[0]}/rounds/1/accuracy`, {}, { wanted: () => mine === turn });
    const answer = await asked.catch(reasonOf);
    if (!answer?.ready) return;
    game[1] = answer.accuracy;
    // A game that was nearly all the coach's has none.
    if (game[1] === null) games.splice(games.indexOf(game), 1);
    figure.toggleAttribute("hidden", !games.length);
    draw(figure, games);
  }
}

function draw(figure: Element, games: [string, number | null][]) {
  const shares = games.flatMap(([, accuracy]) => (accuracy === null ? [] : [accuracy / 100]));
  const bars = shares.map((share) => ({ share, title: percent(share) }));
  const label = t("Accuracy, oldest game first: {shares}", { shares: bars.map(({ title }) => title) });
  render(<BarChart label={label} bars={bars} slots={SLOTS} />, find(".stats-bars", HTMLElement, figure));
  const average = { share: percent(shares.reduce((sum, share) => sum + share, 0) / shares.length) };
  find("figcaption small", HTMLElement, figure).textContent =
    shares.length < games.length ? t("Thinking…") : t("{share} on average", average);
}

document.querySelector(".stats-games")?.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  for (const panel of document.querySelectorAll(".stats-game")) {
    panel.toggleAttribute("hidden", panel.id !== target.value);
  }
  chartAccuracy();
});

awaitUnsent();
showHabit().then(chartAccuracy);
writeDates();
