// What is said at the table, and the way to say more.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon, IconButton } from "../../../components/buttons";
import { toast } from "../../../components/toast";
import { t } from "../../../i18n/messages";
import { boot } from "../../../server/boot";
import type { ChatLine, Sent } from "../../../server/protocol";
import { dateLocale } from "../../stats/dates";
import { nameOf } from "../people";
import { refusalOf, send, session, table, unanswered } from "../table";
import { isMuted, isNews, lines, worded } from "./heard";
import "./chat.css";

type Props = preact.ComponentProps<"section"> & { shows?: Signal<boolean> };

/** Lines by one person that follow each other this closely go under one name. */
const TOGETHER_MS = 120_000;
const NEAR_THE_END = 40;

/** They take the place of the field where there is no free chat. */
const PHRASES: [Sent<"phrase">["key"], string][] = [
  ["hello", t("Hello!")],
  ["good_luck", t("Good luck!")],
  ["well_played", t("Well played!")],
  ["so_close", t("So close!")],
  ["thanks", t("Thanks!")],
  ["bye", t("Bye!")],
];

const hourAndMinute = new Intl.DateTimeFormat(dateLocale, { timeStyle: "short" });

/** @param props The children join its head. */
export function Chat({ shows, children, ...section }: Props) {
  const { view } = table;
  const { scroller, onScroll, toTheEnd, hasNewer } = useScrolling(shows);
  const heard = lines.value.filter(({ kind, member }) => kind !== "said" || !isMuted(member));
  const showNewer = () => {
    toTheEnd();
    scroller.current.focus();
  };
  return (
    <section class="chat" id="chat" aria-labelledby="chat-title" {...section}>
      <div class="chat-head">
        <h2 class="eyebrow" id="chat-title">
          {t("Chat")}
        </h2>
        <IconButton
          look="small quiet chat-report"
          icon="warning"
          label={t("Report a player")}
          data-report="table"
          data-code={view.code}
        />
        {children}
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: it scrolls, and is no part of a form */}
      <div
        class="chat-scroll"
        id="chat-scroll"
        ref={scroller}
        onScroll={onScroll}
        tabindex={0}
        role="group"
        aria-label={t("What has been said")}
      >
        <ol id="chat-lines">{heard.map((line, index) => chatLine(line, heard[index - 1]))}</ol>
        <ol class="chat-unsent" id="chat-unsent">
          {unanswered("say").map(({ id, text }) => (
            <li key={id} class="chat-said is-own">
              <p dir="auto">{text}</p>
              <small>{t("Sending…")}</small>
            </li>
          ))}
        </ol>
      </div>
      {hasNewer && (
        <Button
          look="small primary chat-newer"
          icon="chevron-down"
          label={t("New lines")}
          onClick={showNewer}
        />
      )}
      {view.way.free_chat && boot.free_chat !== false ? <Composer onSend={toTheEnd} /> : <Phrases />}
    </section>
  );
}

/** Keeps the last line in sight, unless the person is reading further up. */
function useScrolling(shows?: Signal<boolean>) {
  const scroller = useRef<any>(null);
  const seen = useRef({ following: true, height: 0 }).current;
  const hasNewer = useSignal(false);
  const toTheEnd = () => {
    seen.following = true;
    hasNewer.value = false;
    scroller.current.scrollTop = scroller.current.scrollHeight;
  };
  const onScroll = () => {
    const { clientHeight, scrollHeight, scrollTop } = scroller.current;
    // The panel's own changes of size scroll it too, and those must not count as reading further up.
    if (clientHeight !== seen.height) return;
    seen.following = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    if (seen.following) hasNewer.value = false;
  };
  useLayoutEffect(() => void (seen.following && toTheEnd()));
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(() => {
      seen.height = scroller.current.clientHeight;
      if (shows) shows.value = seen.height > 0;
      if (seen.following || !seen.height) toTheEnd();
    });
    resizing.observe(scroller.current);
    const stop = session.on("chat", ({ history, lines }) => {
      if (!history && lines.some(isNews)) hasNewer.value = !seen.following;
    });
    return () => {
      resizing.disconnect();
      stop();
      if (shows) shows.value = false;
    };
  }, []);
  return { scroller, onScroll, toTheEnd, hasNewer: hasNewer.value };
}

function chatLine(line: ChatLine, before: ChatLine | undefined) {
  const { id, kind, name, text, at } = line;
  const member = table.view.members.find((each) => each.id === line.member);
  const who = name === null ? "" : nameOf(member ?? { name });
  if (kind !== "said") {
    return (
      <li key={id} class="chat-event" data-kind={kind} data-colour={member?.colour}>
        {kind === "result" && <Icon name={line.member ? "trophy" : "pyramid"} />}
        {worded(line, who)}
      </li>
    );
  }
  const own = line.member === table.view.you;
  const goesOn = before?.kind === "said" && before.member === line.member && at - before.at < TOGETHER_MS;
  const time = hourAndMinute.format(at);
  return (
    <li key={id} class={own ? "chat-said is-own" : "chat-said"} data-colour={member?.colour}>
      <div class={goesOn || own ? "visually-hidden" : "chat-who"}>
        {who} <small>{time}</small>
      </div>
      <p dir="auto" title={time}>
        {text}
      </p>
    </li>
  );
}

function Composer({ onSend }: { onSend: () => void }) {
  const say = async (event: preact.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const field = event.currentTarget.elements[0] as HTMLInputElement;
    const text = field.value.trim();
    if (!text) return;
    field.value = "";
    onSend();
    const reason = await refusalOf({ type: "say", text });
    if (!reason) return;
    toast(reason);
    field.value ||= text;
  };
  // The focus stays in the field, or a phone would put its keyboard away after each message.
  const stay = (event: Event) => event.preventDefault();
  const label = t("Message");
  return (
    <form class="chat-form" id="chat-form" autocomplete="off" onSubmit={say}>
      <input
        id="chat-text"
        type="text"
        maxlength={500}
        enterkeyhint="send"
        dir="auto"
        aria-label={label}
        placeholder={label}
      />
      <IconButton type="submit" look="primary" icon="send" label={t("Send")} onMouseDown={stay} />
    </form>
  );
}

const Phrases = () => (
  <div class="chat-phrases">
    {PHRASES.map(([key, label]) => (
      <Button key={key} look="small" label={label} onClick={() => send({ type: "phrase", key })} />
    ))}
  </div>
);
