// What only a table without a host has: the gathering, the change of rating, and the ways to go on.

import { confirmed } from "../../components/confirm.js";
import { element, hide, write } from "../../components/dom.js";
import { goToTable } from "../../components/go-to-table.js";
import { t, tParts } from "../../i18n/messages.js";
import { request } from "../../server/api.js";
import { reasonOf } from "../coach/ask.js";
import { avatar, nameOf, part, patch } from "./parts.js";

/** @import { Actions } from "./actions.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{code: string, round: number, rating: number, provisional: boolean, change: number}} Change */

/** @param {Table} table @param {() => unknown} challenge Offers the link to this person's board. @returns {Actions} */
export function bindMatch(table, challenge) {
  const { client } = table;
  const { hosted, rated } = table.view.way;
  if (hosted) return {};
  const hasRival = () => table.view.members.length > 1;

  table.on("stage", () => {
    if (table.stage === "gathering") fillBar((table.view.deals_at ?? 0) - client.now());
    part("results-rating").replaceChildren();
    if (table.stage === "results" && rated) showRating(table).catch(reasonOf);
  });
  table.on("company", () => {
    const company = table.seated.map((member) =>
      element("li", {}, avatar(member), member.id === table.view.you ? t("You") : nameOf(member)),
    );
    patch(part("gathered"), company);
    const people = (table.round?.players ?? []).filter((id) => !table.member(id).bot);
    part("room").classList.toggle("is-unaccompanied", people.length < 2);
    hide(part("go-on"), table.stage !== "results");
    write("#go-on", rated ? t("Race again") : hasRival() ? t("Send one back") : t("Challenge a friend"));
    showRematch(table);
  });

  return {
    "go-on": () => {
      if (rated) goToTable("/api/race");
      else if (hasRival()) goToTable(`/api/tables/${table.view.code}/send-back`);
      else challenge();
    },
    rematch: () => client.command({ type: "rematch" }),
    "walk-out": async () => {
      const loses = client.board?.state === "playing";
      if (
        loses &&
        !(await confirmed(t("Leave the race?"), t("Whoever leaves a race comes last."), t("Leave")))
      )
        return;
      // The answer is the door closing.
      client.on("closed", () => location.replace("/race"));
      client.command({ type: "leave" });
    },
  };
}

/** @param {number} ms */
function fillBar(ms) {
  const timing = { duration: Math.max(0, ms), fill: /** @type {const} */ ("forwards") };
  part("gathering-bar").animate({ backgroundSize: ["0%", "100%"] }, timing);
}

/** @param {Table} table */
function showRematch(table) {
  const { view, stage } = table;
  const others = table.seated.filter((each) => !each.bot && each.id !== view.you && !table.isAway(each));
  const asked = view.rematch.includes(view.you ?? "");
  const askers = others.filter(({ id }) => view.rematch.includes(id));
  const offered = stage === "results" && others.length > 0;
  hide(part("rematch"), !offered);
  part("rematch").ariaDisabled = String(asked);
  let news = /** @type {(string | Node)[]} */ ([]);
  if (offered && asked) news = [t("Waiting for the others to agree to a rematch.")];
  else if (offered && askers.length) news = tParts("{name} wants a rematch.", { name: nameOf(askers[0]) });
  const line = part("results-rematch");
  if (line.textContent !== element("p", {}, ...news).textContent) line.replaceChildren(...news);
}

/** @param {Table} table */
async function showRating({ view, round }) {
  /** @type {{changes: Change[]}} */
  const { changes } = await request("GET", "/api/rating");
  const found = changes.find((each) => each.code === view.code && each.round === round?.number);
  if (!found) return;
  const signed = found.change.toLocaleString("en", { signDisplay: "always" }).replace("-", "−");
  const values = {
    rating: found.rating,
    change: element("bdi", { class: found.change < 0 ? "is-down" : "is-up", dir: "ltr" }, signed),
  };
  part("results-rating").replaceChildren(
    ...(found.provisional
      ? tParts("Provisional rating <b>{rating}?</b> {change}", values)
      : tParts("Rating <b>{rating}</b> {change}", values)),
  );
}
