// The line that says where this person stands in the round, and the ways to end it.

import { RANK_NAMES } from "../../components/cards/names.js";
import { element, hide, set, write } from "../../components/dom.js";
import { pointsInWords, showsPoints } from "../../components/game/points.js";
import { playSound } from "../../components/sound.js";
import { rankOf } from "../../engine/cards.js";
import { t, tParts } from "../../i18n/messages.js";
import { announce, part, shortName } from "./parts.js";
import { STATES } from "./words.js";

/** @import { BoardView, LastMove, Round } from "../../server/protocol.js" */
/** @import { Table } from "./table.js" */
/** @typedef {[headline: string, detail: string]} Status */

export const ENDINGS = {
  won: t("You cleared it!"),
  lost: t("Out of moves"),
  gave_up: t("You have finished"),
  timed_out: t("Time is up"),
};
const YOUR_TURN = t("Your turn");

/** @param {Table} table */
export function bindStatus(table) {
  const line = part("status");
  let said = ["", ""];

  table.on("change", () => {
    const { round, client, stage } = table;
    const { board } = client;
    const live = stage === "round" && round?.phase !== "ended" && board?.state === "playing";
    const together = round?.mode === "together";
    hide(part("give-up"), !live || (together ? !table.isHost : !table.isPlayer));
    part("give-up").toggleAttribute("disabled", round?.phase === "countdown");
    const racing = stage === "round" && round?.phase === "playing" && table.othersRacing.length > 0;
    hide(part("end-round"), !racing || !table.isHost || live);
    hide(part("finish"), !live || !board.stuck || !(table.isPlayer || table.isHost));
    if (stage !== "round" || !round) return;

    const [headline, detail] =
      together && board ? sharedStatus(table, round, board) : raceStatus(table, round);
    hide(line, !headline);
    line.classList.toggle("is-urgent", headline === YOUR_TURN);
    set(line, "data-colour", board?.turn ? String(table.member(board.turn.member).colour) : "");
    write("#status-headline", headline);
    write("#status-detail", detail);
    part("shared-score").replaceChildren(...(together && board ? sharedScore(round, board) : []));

    const news = [headline, board?.stuck ? detail : ""];
    if (headline && news.join() !== said.join()) for (const text of news.filter(Boolean)) announce(text);
    if (headline === YOUR_TURN && said[0] !== YOUR_TURN) playSound("turn");
    said = news;
  });
  announceLeaders(table);
}

/** @param {Round} round @param {BoardView} board */
function sharedScore({ rules, goal }, { score, points }) {
  if (showsPoints(rules)) return pointsInWords(points);
  return tParts("{score} of {goal}", { score: element("b", {}, score), goal });
}

/** A screen reader cannot glance at the chips, so it hears when the lead changes hands. @param {Table} table */
function announceLeaders(table) {
  let last = "";
  table.on("change", () => {
    const { round, view, stage } = table;
    const [best, second] = [...(round?.progress ?? [])].sort((a, b) => b.score - a.score);
    if (stage !== "round" || !second || best.score === second.score) return;
    const leader = `${round?.number} ${best.member}`;
    if (leader === last) return;
    last = leader;
    const values = { name: table.member(best.member).name, score: best.score };
    const own = best.member === view.you;
    announce(own ? t("You lead with {score}.", values) : t("{name} leads with {score}.", values));
  });
}

/** @param {Table} table @param {Round} round @returns {Status} */
function raceStatus(table, round) {
  const { followed } = table;
  const { board } = table.client;
  if (round.phase === "ended") return [board?.state === "won" ? ENDINGS.won : t("The round is over"), ""];
  const progress = round.progress.find(({ member }) => member === followed);
  if (progress) {
    const facts = [
      t("{score} of {goal}", { score: progress.score, goal: round.goal }),
      progress.state !== "playing" && STATES[progress.state],
      !board && table.hasSeat && t("You play the next round"),
    ];
    const name = shortName(table.member(progress.member));
    return [t("Watching {name}", { name }), facts.filter(Boolean).join(" · ")];
  }
  if (!board || board.state === "playing")
    return board?.stuck ? [t("Nothing more can score"), t("You have seen the whole stock.")] : ["", ""];
  const others = table.othersRacing;
  if (others.length && others.every((member) => table.isAway(member)))
    return [ENDINGS[board.state], t("The others are away. The round ends soon.")];
  return [ENDINGS[board.state], round.players.length > 1 ? t("Pick a player to watch their pyramid.") : ""];
}

/** @param {Table} table @param {Round} round @param {BoardView} board @returns {Status} */
function sharedStatus(table, round, board) {
  const { turn, last_move: last, state, stuck } = board;
  if (round.phase === "countdown") return [t("Get ready"), t("One board for everyone.")];
  if (!turn || state !== "playing")
    return [state === "won" ? t("Cleared together!") : t("The round is over"), ""];
  const own = turn.member === table.view.you;
  const name = shortName(table.member(turn.member));
  if (turn.covered && own) return [t("A bot is moving for you"), t("Make a move to take over.")];
  if (turn.covered) return [t("A bot is moving for {name}", { name }), ""];
  const headline = own ? YOUR_TURN : t("{name}’s turn", { name });
  if (stuck) return [headline, t("Nothing more can score.")];
  if (last && last.member !== turn.member && !["draw", "redeal"].includes(last.move)) {
    return [headline, takeInWords(table, last)];
  }
  if (own) return [headline, t("Take a pair or a king.")];
  if (table.isPlayer) return [headline, t("Pick a card to point at it.")];
  return [headline, table.hasSeat ? t("You play the next round.") : t("You are watching.")];
}

/** @param {Table} table @param {LastMove} take */
function takeInWords(table, { member, move, covered }) {
  const [first, second] = move.split("+").map((card) => RANK_NAMES[rankOf(card) - 1]);
  const values = { name: shortName(table.member(member)), first, second };
  const own = member === table.view.you;
  if (!second) {
    if (!covered) return own ? t("You took the king.") : t("{name} took the king.", values);
    return own ? t("For you, a bot took the king.") : t("For {name}, a bot took the king.", values);
  }
  // Translators: {first} and {second} are ranks, such as "six" and "seven".
  if (own && !covered) return t("You took the {first} and the {second}.", values);
  if (own) return t("For you, a bot took the {first} and the {second}.", values);
  if (covered) return t("For {name}, a bot took the {first} and the {second}.", values);
  return t("{name} took the {first} and the {second}.", values);
}
