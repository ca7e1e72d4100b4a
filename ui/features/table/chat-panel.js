// Where the chat lies. A wide screen always shows it. Elsewhere it opens only when asked, and counts
// what was missed.

import { element } from "../../components/dom.js";
import { remember } from "../../device/storage.js";
import { tn } from "../../i18n/messages.js";
import { isNews } from "./chat.js";
import { part } from "./parts.js";

/** @import { ChatLine } from "../../server/protocol.js" */
/** @import { Actions } from "./actions.js" */
/** @import { Table } from "./table.js" */

const READ_KEY = "khufu.read";
/** A visible area this much shorter than the page means that a keyboard is up. */
const KEYBOARD_PX = 120;

/** @param {Table} table @param {() => void} toBoard Gives the cards the focus. @returns {Actions} */
export function bindChatPanel(table, toBoard) {
  const [room, panel, button] = ["room", "chat", "chat-button"].map(part);
  const field = part(part("chat-form").hidden ? "chat-scroll" : "chat-text");
  const countUnread = bindUnread(table, () => panel.clientHeight > 0 && !document.hidden);
  const isOpen = () => room.classList.contains("has-chat");
  const setOpen = (/** @type {boolean} */ open) => {
    if (!open && button.offsetParent && panel.contains(document.activeElement)) button.focus();
    room.classList.toggle("has-chat", open);
    button.ariaExpanded = String(open);
    countUnread();
  };

  table.on("stage", () => table.stage === "round" && setOpen(false));
  panel.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    setOpen(false);
    if (table.stage === "round") toBoard();
  });
  new ResizeObserver(countUnread).observe(panel);
  document.addEventListener("visibilitychange", countUnread);
  keepAboveKeyboard(panel, field);

  return {
    chat: () => {
      setOpen(!isOpen());
      // Someone who only wants to read should not get a keyboard over the board.
      if (isOpen()) (matchMedia("(hover: hover)").matches ? field : part("chat-scroll")).focus();
    },
    "close-chat": () => setOpen(false),
    write: () => {
      if (button.offsetParent) setOpen(true);
      field.focus();
    },
  };
}

/** Gives the function that counts again. @param {Table} table @param {() => boolean} inSight */
function bindUnread(table, inSight) {
  const badge = part("unread");
  const title = document.title;
  const [code, id] = remember(READ_KEY)?.split(" ") ?? [];
  /** The last line read. Null at a table not seen before, whose history is no news. */
  let read = code === table.view.code ? Number(id) : null;
  /** @type {ChatLine[]} */
  let unread = [];

  const count = () => {
    const last = unread.at(-1);
    if (last && (inSight() || read === null || !table.me)) {
      read = last.id;
      unread = [];
      remember(READ_KEY, `${table.view.code} ${read}`);
    }
    const missed = unread.filter((line) => isNews(table, line)).length;
    badge.hidden = !missed;
    badge.replaceChildren(
      element("span", { "aria-hidden": "true" }, missed > 99 ? "99+" : missed),
      // Translators: of chat messages.
      element("span", { class: "visually-hidden" }, tn("{count} unread", "{count} unread", missed)),
    );
    document.title = missed ? `(${missed}) ${title}` : title;
  };
  table.client.on("chat", ({ lines, history }) => {
    unread = [...(history ? [] : unread), ...lines.filter((line) => line.id > (read ?? -1))];
    count();
    read ??= -1;
  });
  table.on("company", count);
  return count;
}

/**
 * A phone's keyboard covers the page without making it shorter, so the chat takes what is left in sight.
 * @param {HTMLElement} panel @param {HTMLElement} field
 */
function keepAboveKeyboard(panel, field) {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const fit = () => {
    const covered = document.documentElement.clientHeight - viewport.height * viewport.scale > KEYBOARD_PX;
    panel.classList.toggle("is-typing", covered && document.activeElement === field);
    panel.style.setProperty("--in-sight-top", `${viewport.offsetTop}px`);
    panel.style.setProperty("--in-sight-height", `${viewport.height}px`);
  };
  for (const type of ["resize", "scroll"]) viewport.addEventListener(type, fit);
  for (const type of ["focus", "blur"]) field.addEventListener(type, fit);
}
