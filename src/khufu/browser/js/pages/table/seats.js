// Who is at the table, the running tally, and what can be done about each of them.

import { plural } from "../../board/words.js";
import { confirmed } from "../../ui/confirm.js";
import { openDialog } from "../../ui/dialog.js";
import { element, find, icon, write } from "../../ui/dom.js";
import { avatar, isolated, nameOf, part, patch } from "./parts.js";
import { SEATS } from "./table.js";
import { botInWords } from "./words.js";

/** @import { Member } from "../../protocol.js" */
/** @import { Actions } from "./actions.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @returns {Actions} */
export function bindSeats(table) {
  const { client } = table;
  const lock = find("#lock input", HTMLInputElement);
  const addBot = find("#add-bot", HTMLButtonElement);
  lock.addEventListener("change", () => client.command({ type: "lock", locked: lock.checked }));

  table.on("company", () => {
    const { view, round, seated } = table;
    const rounds = round ? round.number - Number(round.phase !== "ended") : 0;
    const ranked = seated.sort((a, b) => b.wins - a.wins || b.points - a.points);
    const others = view.members.filter((member) => !member.seated);
    const rows = (/** @type {Member[]} */ members) => members.map((member) => row(table, member, rounds > 0));
    patch(part("seated"), rows(ranked));
    patch(part("watching"), rows(others));
    part("watchers").hidden = !others.length;
    const facts = [
      `${seated.length} of ${SEATS} seats`,
      rounds && `tally after ${plural(rounds, "round")}`,
      view.locked && "locked",
    ];
    write("#seats-count", facts.filter(Boolean).join(" · "));
    addBot.ariaDisabled = String(seated.length >= SEATS);
    if (!table.awaits("lock")) lock.checked = view.locked;
  });

  return {
    "add-bot": () => client.command({ type: "add_bot", level: find("#bot-level", HTMLSelectElement).value }),
    mute: (member) => table.mutes.toggle(member),
    rename: () => openDialog("rename"),
    "make-host": async (id) => {
      const title = `Make ${isolated(table.member(id))} the host?`;
      if (
        await confirmed(title, "They will choose the game and start each round, in your place.", "Make host")
      )
        client.command({ type: "make_host", member: id });
    },
    remove: async (id) => {
      const member = table.member(id);
      const title = `Remove ${isolated(member)}?`;
      if (
        member.bot ||
        (await confirmed(title, "They will not be able to come back to this table.", "Remove"))
      ) {
        client.command({ type: "remove", member: id });
      }
    },
  };
}

/** @param {Table} table @param {Member} member @param {boolean} withTally */
function row(table, member, withTally) {
  const { id, bot, wins, points } = member;
  const own = id === table.view.you;
  const away = table.isAway(member);
  const muted = table.mutes.has(id);
  const tags = [
    own && "You",
    id === table.view.host && element("span", { class: "seat-host" }, icon("crown"), "Host"),
    bot && botInWords(bot),
    member.waiting && "Next round",
    away && "Away",
    muted && "Muted",
  ].filter(Boolean);

  /** @param {string} action @param {string} picture @param {string} label */
  const control = (action, picture, label) => {
    const attributes = {
      type: "button",
      class: "button small icon-only quiet",
      title: label,
      "aria-label": label,
    };
    return element("button", { ...attributes, "data-action": action, "data-member": id }, icon(picture));
  };
  const tally = [element("b", {}, plural(wins, "win")), " ", element("small", {}, plural(points, "point"))];
  return element(
    "li",
    { class: away ? "seat is-away" : "seat", "data-colour": member.colour },
    avatar(member),
    element(
      "span",
      { class: "seat-who" },
      nameOf(member),
      " ",
      element("small", {}, ...tags.flatMap((tag, index) => (index ? [" · ", tag] : [tag]))),
    ),
    withTally && (member.seated || points > 0) && element("span", { class: "seat-tally" }, ...tally),
    element(
      "span",
      { class: "seat-controls" },
      !own && !bot && !away && table.isHost && control("make-host", "crown", `Make ${member.name} the host`),
      own && control("rename", "edit", "Change my name"),
      !own &&
        !bot &&
        control("mute", muted ? "mute" : "sound", `${muted ? "Unmute" : "Mute"} ${member.name}`),
      !own && table.isHost && control("remove", "close", `Remove ${member.name}`),
    ),
  );
}
