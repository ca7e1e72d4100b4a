// The end of a round: who won, the standings and the chart.

import { celebrate } from "../../board/celebration.js";
import { formatTime } from "../../components/clock.js";
import { element, find, hide, write } from "../../components/dom.js";
import { solverPath } from "../../components/links.js";
import { playSound } from "../../components/sound.js";
import { t, tn } from "../../i18n/messages.js";
import { Chart } from "./chart.js";
import { avatar, iconButton, nameOf, part, patch } from "./parts.js";
import { botLabel, MODES, STATES } from "./words.js";

/** @import { Recap, Round, Standing } from "../../server/protocol.js" */
/** @import { Table } from "./table.js" */

const TOGETHER_TITLES = {
  playing: "",
  won: t("Cleared together!"),
  lost: t("Out of moves"),
  gave_up: t("The round was given up"),
  timed_out: t("Time is up"),
};

/** @param {Table} table */
export function bindResults(table) {
  const chart = new Chart(part("chart"), part("chart-figures"));
  let shown = 0;
  let fresh = false;

  table.on("stage", ({ from }) => {
    fresh = from === "round";
  });
  table.on("company", () => {
    const { round } = table;
    if (table.stage !== "results" || !round?.recap) return;
    const { recap } = round;
    const { title, summary, won } = verdict(table, round, recap);
    const facts = [t("Round {number}", { number: round.number }), round.rules.name, MODES[round.mode].name];
    write("#results-round", facts.join(" · "));
    write("#results-title", title);
    write("#results-summary", summary);
    find("#to-solver", HTMLAnchorElement).href = solverPath(round);
    hide(part("to-challenge"), round.mode !== "race" || !round.board?.moves);
    showStandings(table, round, recap);
    chart.show(linesOf(table, recap), round.goal);
    if (round.number === shown) return;
    shown = round.number;
    const host = part("results-celebration");
    host.replaceChildren();
    if (won) celebrate(host, fresh);
    // A cleared board has had its fanfare.
    if (fresh && table.isPlayer && round.board?.state !== "won") playSound(won ? "win" : "lose");
  });
}

/** @param {Table} table @param {Round} round @param {Recap} recap */
function verdict(table, { mode, goal }, { standings }) {
  const [best, second] = standings;
  const winners = standings.filter(({ place }) => place === 1);
  const among = winners.some(({ member }) => member === table.view.you);
  if (mode === "together") {
    return {
      title: TOGETHER_TITLES[best.state],
      summary: feat(best, goal, false),
      won: best.state === "won",
    };
  }
  if (!table.view.way.hosted && !second) {
    const won = best.state === "won";
    return {
      title: won ? t("You cleared it!") : t("The round is over"),
      summary: feat(best, goal, false),
      won,
    };
  }
  if (!table.view.way.hosted && !best.removed && !best.score && second.removed) {
    const title = among ? t("You win!") : t("{name} wins", { name: best.name });
    return { title, summary: t("Whoever leaves a race comes last."), won: among };
  }
  if (best.removed || (!best.score && standings.some(({ score }) => score)))
    return { title: t("Nobody wins"), summary: t("A removed player’s score does not count."), won: false };
  const summary = feat(best, goal, winners.length === 1 && second?.score === best.score);
  if (!best.score) return { title: t("Nobody scored"), summary, won: false };
  const names = winners.map(({ name }) => name);
  if (names.length > 1) return { title: t("{names} tie", { names }), summary, won: among };
  return { title: among ? t("You win!") : t("{name} wins", { name: names[0] }), summary, won: among };
}

/** @param {Standing} best @param {number} goal @param {boolean} sooner Whether time broke a tie. */
function feat({ score, ms }, goal, sooner) {
  const values = { score, goal, time: formatTime(ms) };
  if (!score) return t("No card was cleared.");
  if (score < goal) {
    return sooner
      ? t("{score} of {goal} in {time}, and got there first.", values)
      : t("{score} of {goal} in {time}.", values);
  }
  if (!sooner) return tn("All {count} card in {time}.", "All {count} cards in {time}.", goal, values);
  return tn(
    "All {count} card in {time}, and got there first.",
    "All {count} cards in {time}, and got there first.",
    goal,
    values,
  );
}

/** @param {Table} table @param {Round} round @param {Recap} recap */
function showStandings(table, { mode }, { standings }) {
  const race = mode === "race";
  const unplaced = table.view.way.hosted ? t("Removed") : t("Left the race");
  const head = (/** @type {string} */ label, kind = "number") =>
    element("th", { scope: "col", class: kind }, label);
  const figure = (/** @type {string | number} */ text) => element("td", { class: "number" }, text);
  const replayHead = element(
    "th",
    { scope: "col" },
    element("span", { class: "visually-hidden" }, t("Replay")),
  );
  // Translators: heads the column of places in a ranking.
  const placeHead = head(t("#"), "place");
  const heads = race
    ? [placeHead, head(t("Player"), "who"), head(t("Score")), head(t("Time")), replayHead]
    : [head(t("Player"), "who"), head(t("Pairs and kings"))];

  /** @param {Standing} standing */
  const row = ({ member: id, name, place, score, ms, state, takes, removed }) => {
    const member = { ...table.member(id), name };
    const own = id === table.view.you;
    const notes = [
      own && t("You"),
      botLabel(member, table.view),
      // A bot gives up only when it has nothing more to gain.
      race && (removed ? unplaced : STATES[member.bot && state === "gave_up" ? "lost" : state]),
    ];
    const placed = !removed && (standings[0].score > 0 || table.view.way.rated);
    const note = element("small", {}, notes.filter(Boolean).join(" · "));
    const words = element("span", { class: "seat-who" }, nameOf(member), " ", note);
    const who = element("th", { scope: "row", class: "who" }, element("div", {}, avatar(member), words));
    if (!race) return element("tr", { "aria-current": own && "true" }, who, figure(takes));
    const replay = iconButton("replay", id, "play", t("Replay {name}’s board", { name }));
    return element(
      "tr",
      { "aria-current": own && "true", class: placed && place === 1 && "is-winner" },
      element("td", { class: "place" }, placed ? place : "–"),
      who,
      element("td", { class: "number" }, element("b", {}, score)),
      figure(score ? formatTime(ms) : "–"),
      element("td", {}, replay),
    );
  };
  patch(find("#standings thead", HTMLElement), [element("tr", {}, ...heads)]);
  patch(find("#standings tbody", HTMLElement), standings.map(row));
}

/** Best first. @param {Table} table @param {Recap} recap */
function linesOf(table, { boards, standings }) {
  const rank = (/** @type {string | null} */ id) => standings.findIndex(({ member }) => member === id);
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
