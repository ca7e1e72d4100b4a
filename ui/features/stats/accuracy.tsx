// Charts the accuracy of a game's latest plays, and has the server work out those that it lacks.

import { render } from "preact";
import { BarChart } from "../../components/bars";
import { find } from "../../components/dom";
import { t } from "../../i18n/messages";
import { percent } from "../../i18n/numbers";
import { askSolver, reasonOf } from "../../server/api";

const SLOTS = 40;

/** By code, oldest first. */
const known: WeakMap<Element, [string, number | null][]> = new WeakMap();
let turn = 0;

export async function chartAccuracy() {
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
