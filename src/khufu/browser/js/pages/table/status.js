// The line that says where this person stands in the round, and the ways to end it.

import { spokenName } from "../../ui/cards/names.js";
import { element, hide, set, write } from "../../ui/dom.js";
import { playSound } from "../../ui/sound.js";
import { announce, part, patch, shortName } from "./parts.js";
import { STATES } from "./words.js";

/** @import { BoardView, Round } from "../../protocol.js" */
/** @import { Table } from "./table.js" */
/** @typedef {[headline: string, detail: string]} Status */

const ENDINGS = {
  won: "You cleared it!",
  lost: "No moves left",
  gave_up: "You have finished",
  timed_out: "Time is up",
};
const YOUR_TURN = "Your turn";
const NEXT_ROUND = "You play the next round";
const STUCK = "No pair can come";

/** @param {Table} table */
export function bindStatus(table) {
  const line = part("status");
  let said = "";

  table.on("change", () => {
    const { round, client, stage } = table;
    const { board } = client;
    const live = stage === "round" && round?.phase !== "ended" && board?.state === "playing";
    const together = round?.mode === "together";
    hide(part("give-up"), !live || (together ? !table.isHost : !table.isPlayer));
    part("give-up").toggleAttribute("disabled", round?.phase === "countdown");
    hide(part("finish"), !live || !board.stuck || !(table.isPlayer || table.isHost));
    if (stage !== "round" || !round) return;

    const [headline, detail] =
      together && board ? sharedStatus(table, round, board) : raceStatus(table, round);
    hide(line, !headline);
    line.classList.toggle("is-urgent", headline === YOUR_TURN);
    set(line, "data-colour", board?.turn ? String(table.member(board.turn.member).colour) : "");
    write("#status-headline", headline);
    write("#status-detail", detail);
    patch(
      part("shared-score"),
      together ? [element("b", {}, board?.score ?? 0), element("small", {}, ` of ${round.goal}`)] : [],
    );

    const news = `${headline}. ${board?.stuck ? detail : ""}`;
    if (headline && news !== said) announce(news);
    if (headline === YOUR_TURN && !said.startsWith(YOUR_TURN)) playSound("turn");
    said = news;
  });
  announceLeaders(table);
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
    const who = best.member === view.you ? "You lead" : `${table.member(best.member).name} leads`;
    announce(`${who} with ${best.score}.`);
  });
}

/** @param {Table} table @param {Round} round @returns {Status} */
function raceStatus(table, round) {
  const { followed } = table;
  const { board } = table.client;
  if (round.phase === "ended") return [board?.state === "won" ? ENDINGS.won : "The round is over", ""];
  const progress = round.progress.find(({ member }) => member === followed);
  if (progress) {
    const facts = [
      `${progress.score} of ${round.goal}`,
      progress.state !== "playing" && STATES[progress.state],
      !board && table.hasSeat && NEXT_ROUND,
    ];
    return [`Watching ${shortName(table.member(progress.member))}`, facts.filter(Boolean).join(" · ")];
  }
  if (!board || board.state === "playing")
    return board?.stuck ? [STUCK, "You have seen every card."] : ["", ""];
  return [ENDINGS[board.state], round.players.length > 1 ? "Pick a player to watch their pyramid." : ""];
}

/** @param {Table} table @param {Round} round @param {BoardView} board @returns {Status} */
function sharedStatus(table, round, board) {
  const { turn, last_move: last, state, stuck } = board;
  if (round.phase === "countdown") return ["Get ready", "One board for everyone."];
  if (!turn || state !== "playing") return [state === "won" ? "Cleared together!" : "The round is over", ""];
  const own = turn.member === table.view.you;
  const name = shortName(table.member(turn.member));
  if (turn.covered)
    return [`A bot is moving for ${own ? "you" : name}`, own ? "Make a move to take over." : ""];
  const headline = own ? YOUR_TURN : `${name}’s turn`;
  if (stuck) return [headline, `${STUCK}.`];
  if (last && last.member !== turn.member && !["draw", "redeal"].includes(last.move)) {
    const ranks = last.move.split("+").map((card) => spokenName(card).split(" ")[0]);
    const mine = last.member === table.view.you;
    const who = shortName(table.member(last.member));
    const took = `took the ${ranks.join(" and the ")}`;
    if (last.covered) return [headline, `For ${mine ? "you" : who}, a bot ${took}.`];
    return [headline, `${mine ? "You" : who} ${took}.`];
  }
  if (own) return [headline, "Take a pair or a king."];
  if (table.isPlayer) return [headline, "Pick a card to point at it."];
  return [headline, table.hasSeat ? `${NEXT_ROUND}.` : "You are watching."];
}
