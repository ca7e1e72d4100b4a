// The end of a round: who won, the standings and the chart.

import { celebrate } from "../../board/celebration.js";
import { formatTime } from "../../ui/clock.js";
import { element, find, icon, write } from "../../ui/dom.js";
import { solverPath } from "../../ui/links.js";
import { playSound } from "../../ui/sound.js";
import { Chart } from "./chart.js";
import { avatar, isolated, nameOf, part, patch } from "./parts.js";
import { botInWords, MODES, STATES } from "./words.js";

/** @import { Recap, Round, Standing } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

const TOGETHER_TITLES = {
  playing: "",
  won: "Cleared together!",
  lost: "No moves left",
  gave_up: "The round was given up",
  timed_out: "Time is up",
};
const names = new Intl.ListFormat("en-GB");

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
    write("#results-round", `Round ${round.number} · ${round.rules.name} · ${MODES[round.mode].name}`);
    write("#results-title", title);
    write("#results-summary", summary);
    find("#to-solver", HTMLAnchorElement).href = solverPath(round);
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
  const feat = `${best.score === goal ? `All ${goal} cards` : `${best.score} of ${goal}`} in ${formatTime(best.ms)}`;
  if (mode === "together") {
    const won = best.state === "won";
    const title = TOGETHER_TITLES[best.state];
    return { title, summary: best.score ? `${feat}.` : "No card was cleared.", won };
  }
  if (!best.score) return { title: "Nobody scored", summary: "No card was cleared.", won: false };
  const who = names.format(winners.map(isolated));
  const title = winners.length > 1 ? `${who} tie` : among ? "You win!" : `${who} wins`;
  const sooner = winners.length === 1 && second?.score === best.score ? ", and got there first" : "";
  return { title, summary: `${feat}${sooner}.`, won: among };
}

/** @param {Table} table @param {Round} round @param {Recap} recap */
function showStandings(table, { mode }, { standings }) {
  const race = mode === "race";
  const head = (/** @type {string} */ label, kind = "number") =>
    element("th", { scope: "col", class: kind }, label);
  const figure = (/** @type {string | number} */ text) => element("td", { class: "number" }, text);
  const replayHead = element("th", { scope: "col" }, element("span", { class: "visually-hidden" }, "Replay"));
  const heads = race
    ? [head("#", "place"), head("Player", "who"), head("Score"), head("Time"), replayHead]
    : [head("Player", "who"), head("Pairs and kings")];

  /** @param {Standing} standing */
  const row = ({ member: id, name, place, score, ms, state, takes }) => {
    const member = { ...table.member(id), name };
    const own = id === table.view.you;
    const notes = [
      own && "You",
      member.bot && botInWords(member.bot),
      // A bot gives up only when it has nothing more to gain.
      race && state !== "lost" && !(member.bot && state === "gave_up") && STATES[state],
    ];
    const note = element("small", {}, notes.filter(Boolean).join(" · "));
    const words = element("span", { class: "seat-who" }, nameOf(member), " ", note);
    const who = element("th", { scope: "row", class: "who" }, element("div", {}, avatar(member), words));
    if (!race) return element("tr", { "aria-current": own && "true" }, who, figure(takes));
    const label = `Replay ${name}’s board`;
    const attributes = {
      type: "button",
      class: "button small icon-only quiet",
      title: label,
      "aria-label": label,
    };
    const replay = element(
      "button",
      { ...attributes, "data-action": "replay", "data-member": id },
      icon("play"),
    );
    return element(
      "tr",
      { "aria-current": own && "true", class: place === 1 && score > 0 && "is-winner" },
      element("td", { class: "place" }, place),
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
      name: member ? standings[rank(member)].name : "Everyone",
      colour: member ? table.member(member).colour : 0,
      own: member === null || member === table.view.you,
      times,
      scores,
    }));
}
