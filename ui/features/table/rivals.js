// A chip for each player of the round: in a race their score and pyramid, in Together their takes and turn.

import { element, icon, set } from "../../components/dom.js";
import { rivalPosition } from "../../engine/position.js";
import { t, tn } from "../../i18n/messages.js";
import { Outline } from "./outline.js";
import { avatar, botIcon, part, patch } from "./parts.js";
import { botLabel, STATES } from "./words.js";

/** @import { BoardState, Round } from "../../server/protocol.js" */
/** @import { Table } from "./table.js" */

/** @type {Partial<Record<BoardState, string>>} */
const STATE_ICONS = { won: "trophy", lost: "check", gave_up: "flag", timed_out: "clock" };
/** With more players than this, the chips are smaller. */
const FEW = 4;

/** @param {Table} table */
export function bindRivals(table) {
  const list = part("rivals");
  /** @type {Chip[]} */
  let chips = [];
  let builtFor = 0;

  table.on("change", () => {
    const { round, view } = table;
    if (table.stage !== "round" || !round) return;
    if (round.number !== builtFor) {
      builtFor = round.number;
      // In Together the order is that of the turns.
      const first = (/** @type {string} */ id) => Number(round.mode === "race" && id === view.you);
      chips = [...round.players].sort((a, b) => first(b) - first(a)).map((id) => new Chip(id, round));
      list.replaceChildren(...chips.map((chip) => element("li", {}, chip.element)));
      list.classList.toggle("is-crowded", chips.length > FEW);
    }
    for (const chip of chips) chip.show(table, round);
  });
}

/** It changes in place, since a button that is replaced between press and release loses the tap. */
class Chip {
  #picture = element("span", { class: "rival-picture" });
  #name = element("bdi", { class: "name" });
  #figure = element("b", { "aria-hidden": "true" });
  #unit = element("small", { "aria-hidden": "true" });
  #marks = element("span", { class: "rival-marks" });
  /** The same as a whole phrase, for a screen reader. */
  #words = element("span", { class: "visually-hidden" });
  #shown = "";
  #outline;
  #id;

  /** @param {string} id @param {Round} round */
  constructor(id, round) {
    this.#id = id;
    this.#outline = round.mode === "race" ? new Outline(round.layout) : null;
    const figure = element("span", { class: "rival-figure" }, this.#figure, " ", this.#unit, this.#marks);
    const parts = [this.#picture, this.#name, " ", figure, " ", this.#words];
    const attributes = { class: "rival", "data-member": id };
    this.element = this.#outline
      ? element("button", { ...attributes, type: "button", "data-action": "follow" }, ...parts)
      : element("div", attributes, ...parts);
    if (this.#outline) this.#picture.append(this.#outline.element);
  }

  /** @param {Table} table @param {Round} round */
  show(table, round) {
    const member = table.member(this.#id);
    const own = this.#id === table.view.you;
    const away = table.isAway(member);
    const { board } = table.client;
    const progress = own && board ? board : round.progress.find((each) => each.member === this.#id);
    const { mayFollow, followed } = table;
    const facts = JSON.stringify([
      member,
      own,
      away,
      progress?.gone,
      progress?.score,
      progress?.state,
      board?.takes,
      board?.turn,
      mayFollow,
      followed,
    ]);
    if (facts === this.#shown) return;
    this.#shown = facts;
    let figure = board?.takes?.[this.#id] ?? 0;
    // Translators: a take is a pair or a king that a player removed.
    let words = [tn("{count} take", "{count} takes", figure)];
    let current = board?.turn?.member === this.#id;
    let ending;
    if (this.#outline && progress) {
      figure = progress.score;
      const score = tn("{score} of {count} card", "{score} of {count} cards", round.goal, { score: figure });
      words = [score, STATES[progress.state]];
      current = (followed ?? table.view.you) === this.#id;
      ending = STATE_ICONS[progress.state];
      this.#outline.show((progress === board ? board : rivalPosition(round, progress)).gone);
      this.element.toggleAttribute("disabled", !mayFollow);
    } else {
      patch(this.#picture, [avatar(member)]);
      // Translators: a small caption beside the number of pairs and kings that a player removed.
      setText(this.#unit, tn("take", "takes", figure));
    }

    const pictures = [member.bot && this.#outline && botIcon(member), ending];
    patch(
      this.#marks,
      pictures.flatMap((name) => (name ? [icon(name)] : [])),
    );
    const more = [botLabel(member, table.view), away && t("Away")];
    // A narrow chip would cut a recording's name short of saying what it is.
    const name = member.bot === "recording" && round.players.length > 2 ? t("Recording") : member.name;
    setText(this.#name, own ? t("You") : name);
    setText(this.#figure, String(figure));
    setText(this.#words, [...words, ...more].filter(Boolean).join(t(", ")));
    set(this.element, "title", [member.name, ...more].filter(Boolean).join(" · "));
    set(this.element, "data-colour", String(member.colour));
    set(this.element, "aria-current", String(current));
    this.element.classList.toggle("is-away", away);
  }
}

/** @param {Element} node @param {string} text */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
