// Who is at the table, the running tally, and what can be done about each of them.

import { confirmed } from "../../components/confirm.js";
import { openDialog } from "../../components/dialog.js";
import { element, find, icon, write } from "../../components/dom.js";
import { t, tn } from "../../i18n/messages.js";
import { avatar, iconButton, nameOf, part, patch } from "./parts.js";
import { SEATS } from "./table.js";
import { botLabel } from "./words.js";

/** @import { Member, Sent } from "../../server/protocol.js" */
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
    const rows = (/** @type {Member[]} */ members) =>
      members.map((member) => row(table, member, view.way.hosted && rounds > 0));
    patch(part("seated"), rows(ranked));
    patch(part("watching"), rows(others));
    part("watchers").hidden = !others.length;
    const facts = [
      tn("{taken} of {count} seat", "{taken} of {count} seats", SEATS, { taken: seated.length }),
      rounds && tn("tally after {count} round", "tally after {count} rounds", rounds),
      // Translators: of the table, in a list of facts about it.
      view.locked && t("locked"),
    ];
    write("#seats-count", facts.filter(Boolean).join(" · "));
    addBot.ariaDisabled = String(seated.length >= SEATS);
    if (!table.awaits("lock")) lock.checked = view.locked;
  });

  return {
    "add-bot": () => {
      const level = /** @type {Sent<"add_bot">["level"]} */ (find("#bot-level", HTMLSelectElement).value);
      client.command({ type: "add_bot", level });
    },
    mute: (member) => table.mutes.toggle(member),
    rename: () => openDialog("rename"),
    "make-host": async (id) => {
      const title = t("Make {name} the host?", { name: table.member(id).name });
      const text = t("They will choose the game and start each round, in your place.");
      if (await confirmed(title, text, t("Make host"))) client.command({ type: "make_host", member: id });
    },
    remove: async (id) => {
      const member = table.member(id);
      const title = t("Remove {name}?", { name: member.name });
      const text = t("They will not be able to come back to this table.");
      if (member.bot || (await confirmed(title, text, t("Remove"))))
        client.command({ type: "remove", member: id });
    },
  };
}

/** @param {Table} table @param {Member} member @param {boolean} withTally */
function row(table, member, withTally) {
  const { id, name, bot, wins, points } = member;
  const own = id === table.view.you;
  const away = table.isAway(member);
  const muted = table.mutes.has(id);
  const tags = [
    own && t("You"),
    id === table.view.host && element("span", { class: "seat-host" }, icon("crown"), t("Host")),
    botLabel(member, table.view),
    member.waiting && t("Next round"),
    away && t("Away"),
    muted && t("Muted"),
  ].filter(Boolean);

  const tally = [
    element("b", {}, tn("{count} win", "{count} wins", wins)),
    " ",
    element("small", {}, tn("{count} point", "{count} points", points)),
  ];
  const muting = muted ? t("Unmute {name}", { name }) : t("Mute {name}", { name });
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
      !own &&
        !bot &&
        !away &&
        table.isHost &&
        iconButton("make-host", id, "crown", t("Make {name} the host", { name })),
      own && table.view.way.hosted && iconButton("rename", id, "edit", t("Change my name")),
      !own && !bot && iconButton("mute", id, muted ? "mute" : "sound", muting),
      !own && table.isHost && iconButton("remove", id, "close", t("Remove {name}", { name })),
    ),
  );
}
