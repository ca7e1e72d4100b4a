// What is said at the table, and the field to say more.

import { element, find, icon } from "../../components/dom.js";
import { playSound } from "../../components/sound.js";
import { toast } from "../../components/toast.js";
import { t, tParts } from "../../i18n/messages.js";
import { dateLocale } from "../stats/dates.js";
import { announce, nameOf, part, patch } from "./parts.js";

/** @import { ChatLine } from "../../server/protocol.js" */
/** @import { Table } from "./table.js" */

const MOST_LINES = 200;
/** Lines by one person that follow each other this closely go under one name. */
const TOGETHER_MS = 120_000;
const NEAR_THE_END = 40;

const hourAndMinute = new Intl.DateTimeFormat(dateLocale, { timeStyle: "short" });

/** The table's own lines, by key. @type {Record<string, (values: Record<string, number | string | Node>) => (string | Node)[]>} */
const LINES = {
  seated: (values) => tParts("{name} sat down", values),
  waiting: (values) => tParts("{name} gets a seat after this round", values),
  watching: (values) => tParts("{name} is watching", values),
  // Translators: left the table.
  left: (values) => tParts("{name} left", values),
  removed: (values) => tParts("{name} was removed", values),
  host: (values) => tParts("{name} is now the host", values),
  won: (values) => tParts("{name} won round {round} with {score} of {goal}", values),
  won_together: (values) => tParts("Round {round} was won together", values),
  ended_together: (values) => tParts("Round {round} ended at {score} of {goal}", values),
  no_score: (values) => tParts("Round {round} ended with no score", values),
};

/**
 * A line with no known key has only its English `text`, which reads on from the name.
 * @param {ChatLine} line @param {string | Node} name Empty if the line is about nobody.
 */
function worded({ key, values, text }, name) {
  return LINES[key ?? ""]?.({ ...values, name }) ?? (name ? [name, " ", text] : [text]);
}

/** Whether a line is someone else's message that this person wants to hear. @param {Table} table @param {ChatLine} line */
export const isNews = ({ view, mutes }, { kind, member }) =>
  kind === "said" && member !== view.you && !mutes.has(member);

/** @param {Table} table */
export function bindChat(table) {
  const scroller = part("chat-scroll");
  const newer = part("chat-newer");
  /** @type {ChatLine[]} */
  let lines = [];
  /** False while the person is reading further up. */
  let following = true;

  const toTheEnd = () => {
    following = true;
    newer.hidden = true;
    scroller.scrollTop = scroller.scrollHeight;
  };
  const show = () => {
    const heard = lines.filter(({ kind, member }) => kind !== "said" || !table.mutes.has(member));
    patch(
      part("chat-lines"),
      heard.map((line, index) => lineElement(table, line, heard[index - 1])),
    );
    const unsent = table.client.pending.filter((command) => command.type === "say");
    patch(
      part("chat-unsent"),
      unsent.map(({ text }) =>
        element("li", { class: "chat-said is-own" }, bubble(text), element("small", {}, t("Sending…"))),
      ),
    );
    if (following) toTheEnd();
  };

  table.on("company", show);
  for (const answer of /** @type {const} */ (["ack", "refused"]))
    table.client.on(answer, () => part("chat-unsent").firstChild && show());
  table.client.on("chat", (message) => {
    lines = [...(message.history ? [] : lines), ...message.lines].slice(-MOST_LINES);
    show();
    if (message.history || !table.me) return;
    for (const line of message.lines) {
      const name = line.name ?? "";
      if (isNews(table, line)) {
        announce(t("{name} says: {text}", { name, text: line.text }));
        playSound("chat");
        newer.hidden = following;
      } else if (line.kind !== "said") announce(worded(line, name).join(""));
    }
  });

  // The panel's own changes of size scroll it too, and those must not count as reading further up.
  let height = 0;
  scroller.addEventListener("scroll", () => {
    if (scroller.clientHeight !== height) return;
    following = scroller.scrollHeight - scroller.scrollTop - height < NEAR_THE_END;
    if (following) newer.hidden = true;
  });
  new ResizeObserver(() => {
    height = scroller.clientHeight;
    if (following || !height) toTheEnd();
  }).observe(scroller);
  newer.addEventListener("click", () => {
    toTheEnd();
    scroller.focus();
  });

  bindComposer(table, () => {
    following = true;
    show();
  });
}

/** @param {Table} table @param {() => void} onSend */
function bindComposer(table, onSend) {
  const field = find("#chat-text", HTMLInputElement);
  // The focus stays in the field, or a phone would put its keyboard away after each message.
  part("chat-send").addEventListener("mousedown", (event) => event.preventDefault());
  part("chat-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    const sent = table.attempt({ type: "say", text });
    onSend();
    const reason = await sent;
    if (!reason) return;
    toast(reason);
    field.value ||= text;
  });
}

/** @param {string} text @param {string} [title] */
const bubble = (text, title) => element("p", { dir: "auto", title }, text);

/** @param {Table} table @param {ChatLine} line @param {ChatLine | undefined} before */
function lineElement({ view }, line, before) {
  const { kind, member: id, name, text, at } = line;
  const member = view.members.find((each) => each.id === id);
  const who = name === null ? "" : nameOf(member ?? { name });
  const colour = { "data-colour": member?.colour };
  if (kind !== "said") {
    const picture = kind === "result" && icon(id ? "trophy" : "pyramid");
    return element(
      "li",
      { class: "chat-event", "data-kind": kind, ...colour },
      picture,
      ...worded(line, who),
    );
  }
  const own = id === view.you;
  const goesOn = before?.kind === "said" && before.member === id && at - before.at < TOGETHER_MS;
  const time = hourAndMinute.format(at);
  const head = element(
    "div",
    { class: goesOn || own ? "visually-hidden" : "chat-who" },
    who,
    " ",
    element("small", {}, time),
  );
  return element(
    "li",
    { class: own ? "chat-said is-own" : "chat-said", ...colour },
    head,
    bubble(text, time),
  );
}
