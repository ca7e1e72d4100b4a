// A wide screen always shows the chat. Elsewhere it opens only when asked, and counts what was missed.

import { computed, effect, signal } from "@preact/signals";
import { keep, recall } from "../../../device/owner";
import { hasMouse } from "../room/page";
import { session, table } from "../table";
import { isNews, lines } from "./heard";

export const chatIsOpen = signal(false);
/** Whether the chat has any height. */
export const chatShows = signal(false);
const pageShows = signal(!document.hidden);

const [code, id] = recall("chat_read")?.split(" ") ?? [];
/** The last line read. Null at a table not seen before, whose history is no news. */
const read = signal(code === session.code ? Number(id) : null);
export const missed = computed(
  () => lines.value.filter((line) => line.id > (read.value ?? Infinity) && isNews(line)).length,
);

const part = (id: string) => document.getElementById(id);

export function closeChat() {
  if (part("chat")?.contains(document.activeElement)) part("chat-button")?.focus();
  chatIsOpen.value = false;
}

export function openChat(toWrite: boolean) {
  if (part("chat-button")?.offsetParent) chatIsOpen.value = true;
  // It can take the focus once it is drawn.
  queueMicrotask(() => ((toWrite && part("chat-text")) || part("chat-scroll"))?.focus());
}

/** Someone who only wants to read should not get a keyboard over the board. */
export const toggleChat = () => (chatIsOpen.value ? closeChat() : openChat(hasMouse()));

function markRead() {
  const last = lines.value.at(-1)?.id;
  if (last === undefined || last === read.peek()) return;
  read.value = last;
  keep("chat_read", `${session.code} ${last}`);
}

const { title } = document;
missed.subscribe((count) => (document.title = count ? `(${count}) ${title}` : title));
effect(() => void (((chatShows.value && pageShows.value) || !table.me) && markRead()));
effect(() => void (table.stage === "round" && closeChat()));
document.addEventListener("visibilitychange", () => (pageShows.value = !document.hidden));
session.on("chat", () => {
  if (read.value === null) markRead();
  read.value ??= -1;
});
