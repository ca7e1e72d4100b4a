// What has been said at the table, and whose messages this device hides. Nobody else learns of a mute.

import { signal } from "@preact/signals";
import { playSound } from "../../../components/sound";
import { keep, onKept, recall } from "../../../device/owner";
import { t, tParts } from "../../../i18n/messages";
import type { ChatLine } from "../../../server/protocol";
import { announce } from "../room/page";
import { session, table } from "../table";

const MOST_LINES = 200;
const MOST_MUTES = 200;

/** The table's own lines, by key. */
const LINES: Record<string, (values: Record<string, any>) => preact.ComponentChild[]> = {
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

const keptMutes = (): string[] => recall("muted")?.split(" ") ?? [];
const mutes = signal(keptMutes());
export const lines = signal<ChatLine[]>([]);

export const isMuted = (member: string | null) => mutes.value.includes(`${session.code}/${member}`);

export function toggleMute(member: string) {
  const entry = `${session.code}/${member}`;
  const others = mutes.value.filter((each) => each !== entry);
  mutes.value = isMuted(member) ? others : [...others, entry].slice(-MOST_MUTES);
  keep("muted", mutes.value.join(" "));
}

/** Whether a line is someone else's message that this person wants to hear. */
export const isNews = ({ kind, member }: ChatLine) =>
  kind === "said" && member !== table.view.you && !isMuted(member);

/**
 * A line with no known key has only its English `text`, which reads on from the name.
 * @param name Empty if the line is about nobody.
 */
export const worded = ({ key, values, text }: ChatLine, name: string | preact.VNode) =>
  LINES[key ?? ""]?.({ ...values, name }) ?? (name ? [name, " ", text] : [text]);

onKept("muted", () => (mutes.value = keptMutes()));
session.on("chat", (message) => {
  lines.value = [...(message.history ? [] : lines.value), ...message.lines].slice(-MOST_LINES);
  if (message.history || !table.me) return;
  for (const line of message.lines) {
    const name = line.name ?? "";
    if (line.kind !== "said") announce(worded(line, name).join(""));
    if (!isNews(line)) continue;
    announce(t("{name} says: {text}", { name, text: line.text }));
    playSound("chat");
  }
});
