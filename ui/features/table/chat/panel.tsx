// The chat of a player's page, and the button that opens it.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button, IconButton } from "../../../components/buttons";
import { t, tn } from "../../../i18n/messages";
import { board } from "../round/boards";
import { table } from "../table";
import { Chat } from "./chat";
import { chatIsOpen, chatShows, closeChat, missed, toggleChat } from "./opening";

/** A visible area this much shorter than the page means that a keyboard is up. */
const KEYBOARD_PX = 120;

export function ChatPanel() {
  const inSight = useAreaAboveKeyboard();
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key !== "Escape") return;
    closeChat();
    if (table.stage === "round") board.focus();
  };
  return (
    <Chat class={inSight ? "chat is-typing" : "chat"} style={inSight} shows={chatShows} onKeyDown={onKeyDown}>
      <IconButton
        look="small quiet chat-close"
        icon="chevron-down"
        label={t("Close chat")}
        onClick={closeChat}
      />
    </Chat>
  );
}

/** A phone's keyboard covers the page without making it shorter, so the chat takes what is left in sight. */
function useAreaAboveKeyboard() {
  const style = useSignal("");
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const fit = () => {
      const { height, scale, offsetTop } = viewport;
      const covered = document.documentElement.clientHeight - height * scale > KEYBOARD_PX;
      const typing = covered && document.activeElement?.id === "chat-text";
      style.value = typing ? `--in-sight-top: ${offsetTop}px; --in-sight-height: ${height}px` : "";
    };
    const listening = new AbortController();
    for (const type of ["resize", "scroll"]) viewport.addEventListener(type, fit, listening);
    for (const type of ["focusin", "focusout"]) addEventListener(type, fit, listening);
    return () => listening.abort();
  }, []);
  return style.value;
}

export function ChatButton() {
  const count = missed.value;
  // Translators: of chat messages.
  const unread = tn("{count} unread", "{count} unread", count);
  const badge = count > 0 && (
    <span class="badge primary" id="unread">
      <span aria-hidden="true">{count > 99 ? "99+" : count}</span>
      <span class="visually-hidden">{unread}</span>
    </span>
  );
  const state = { "aria-controls": "chat", "aria-expanded": chatIsOpen.value, "aria-keyshortcuts": "M" };
  return (
    <Button
      id="chat-button"
      look="room-chat-button"
      icon="chat"
      label={[t("Chat"), " ", badge]}
      onClick={toggleChat}
      {...state}
    />
  );
}
