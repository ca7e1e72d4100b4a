// The page's one table. Each getter reads a signal, so a component or an effect follows just what it reads.
// A move changes only `board`, `position` and `progress`. The rest changes with the view.

import { computed, effect, signal, untracked } from "@preact/signals";
import { pace } from "../../board/motion";
import { unlessHeld } from "../../components/frames";
import { toast } from "../../components/toast";
import { t } from "../../i18n/messages";
import { boot } from "../../server/boot";
import type { ClosedMessage, Command, Member, NewCommand, Sent, View } from "../../server/protocol";
import { TableSession } from "../../session/table-session";

export type Stage = "door" | "gathering" | "lobby" | "round" | "results" | "closed";

export const SEATS = 8;
/** How long the last position stays in sight before the results. */
const LINGER_MS = { won: 3200, otherwise: 1300 };
const TICK_MS = 200;
const STRANGER = { colour: SEATS - 1, seated: false, waiting: false, bot: null, wins: 0, points: 0 };

export const session = new TableSession(boot.socket, boot.view, unlessHeld);

const view = signal<View>(boot.view);
/** The members who are connected, or null until the server has said. */
const here = signal<string[] | null>(null);
const closed = signal<ClosedMessage | null>(null);
/** The commands that have no answer yet, but for those on the board. */
const pending = signal<Command[]>([]);
/** The racer whose pyramid was last asked for. */
export const chosen = signal("");
/** The number of the round that ended in sight, and of the one whose last position is still on show. */
const [seenEnding, lingering] = [signal(0), signal(0)];
const ticks = signal(0);
/** Everyone seen here, since a round's players may leave. */
const known = new Map<string, Member>();
/** Commands whose refusal a form shows by itself. */
const quiet = new Set<string | null | undefined>();

const board = computed(() => session.shown.value.board);
const state = computed(() => board.value?.state);
const stuck = computed(() => Boolean(board.value?.stuck));

const stage = computed((): Stage => {
  const { round, way } = view.value;
  // Whoever sits out a rematch goes on reading the results.
  if (closed.value && !(table.wentOn && round?.phase === "ended")) return "closed";
  if (!table.me) return "door";
  if (!round) return way.hosted ? "lobby" : "gathering";
  return round.phase === "ended" && lingering.value !== round.number ? "results" : "round";
});

const followed = computed((): string | null => {
  const { round, you } = view.value;
  if (!round || !table.mayFollow) return null;
  const present = table.seated.filter((member) => !table.isAway(member)).map(({ id }) => id);
  const usual = round.board ? you : (round.players.find((id) => present.includes(id)) ?? round.players[0]);
  const member = round.players.includes(chosen.value) ? chosen.value : usual;
  return member === you ? null : member;
});

export const table = {
  get view() {
    return view.value;
  },
  get round() {
    return view.value.round;
  },
  get stage() {
    return stage.value;
  },
  /** Why the server has shut this page out. */
  get closed() {
    return closed.value;
  },
  /** Whether a table of Race now has gone on without this person. */
  get wentOn() {
    return view.value.way.rated && closed.value?.code === "not_found";
  },
  /** This person's own or shared board, ahead of the server. */
  get board() {
    return board.value;
  },
  get state() {
    return state.value;
  },
  get stuck() {
    return stuck.value;
  },
  get progress() {
    return session.shown.value.round?.progress ?? [];
  },
  /** The racer whose pyramid is on show in place of this person's own board. */
  get followed() {
    return followed.value;
  },
  /** Whether this person is free to look at other racers' pyramids. */
  get mayFollow() {
    return this.round?.mode === "race" && this.state !== "playing";
  },
  get inPlay() {
    return this.round !== null && this.round.phase !== "ended";
  },
  get roundsEnded() {
    return (this.round?.number ?? 0) - Number(this.inPlay);
  },
  get sawItEnd() {
    return seenEnding.value === this.round?.number;
  },
  get me() {
    return this.view.members.find(({ id }) => id === this.view.you) ?? null;
  },
  /** This person's name, without the number that tells them from a namesake. */
  get ownName() {
    const name = this.me?.name ?? "";
    const plain = name.replace(/ \(\d+\)$/, "");
    return this.view.members.some((other) => other.name.toLowerCase() === plain.toLowerCase()) ? plain : name;
  },
  get seated() {
    return this.view.members.filter((member) => member.seated);
  },
  /** Whether this person has a seat, or is promised a bot's. */
  get hasSeat() {
    return Boolean(this.me?.seated || this.me?.waiting);
  },
  get isHost() {
    return this.view.you !== null && this.view.you === this.view.host;
  },
  /** Whether this person has a seat in the round, even if their board has ended. */
  get isPlayer() {
    return Boolean(this.me?.seated && this.round?.players.includes(this.me.id));
  },
  /** The other people, not the bots, whose own boards are in play. */
  get othersRacing() {
    const racing = this.progress.filter(({ state }) => state === "playing");
    return racing
      .map(({ member }) => this.member(member))
      .filter(({ id, bot }) => !bot && id !== this.view.you);
  },
  /** The server's time. What reads it is run again at each tick, so read it in a computed or a small component. */
  get now() {
    ticks.value;
    return session.now();
  },

  member(id: string): Member {
    const standing = this.round?.recap?.standings.find(({ member }) => member === id);
    return known.get(id) ?? { ...STRANGER, id, name: standing?.name ?? t("Former player") };
  },
  isAway({ id, bot }: Member) {
    return !bot && id !== this.view.you && here.value?.includes(id) === false;
  },
};

/** Whole seconds until a time on the server's clock. */
export const secondsTo = (time: number) => Math.max(0, Math.ceil((time - table.now) / 1000));

/** The commands of a type that are on their way. A form shows the last, since the view is older. */
export const unanswered = <Type extends Command["type"]>(type: Type) =>
  pending.value.filter((command) => command.type === type) as Sent<Type>[];

/** A refusal is shown as a toast. */
export function send(fields: NewCommand) {
  const answer = session.command(fields);
  notePending();
  return answer;
}

/** Sends a command, and gives the reason if it is refused, for the caller to show. */
export async function refusalOf(fields: NewCommand) {
  const answered = send(fields);
  quiet.add(session.pending.at(-1)?.id);
  const answer = await answered;
  return answer.type === "refused" ? answer.reason : null;
}

export function start() {
  if (!unanswered("start").length) send({ type: "start", round: (table.round?.number ?? 0) + 1 });
}

function notePending() {
  const commands = session.pending.filter((command) => !("after" in command));
  if (commands.length || pending.value.length) pending.value = commands;
}

function takeView(next: View) {
  const [before, round] = [table.round, next.round];
  for (const member of next.members) known.set(member.id, member);
  if (before?.number !== round?.number) chosen.value = "";
  else if (before?.phase === "playing" && round?.phase === "ended" && table.me) {
    seenEnding.value = round.number;
    if (pace()) lingering.value = round.number;
  }
  // "Play with friends" follows the game on the page.
  view.value = boot.view = next;
  notePending();
}

const latestView = computed(() => session.shown.value && session.view);
effect(() => {
  const next = latestView.value;
  untracked(() => takeView(next));
});
effect(() => {
  if (!lingering.value) return;
  const timer = setTimeout(
    () => (lingering.value = 0),
    LINGER_MS[state.peek() === "won" ? "won" : "otherwise"],
  );
  return () => clearTimeout(timer);
});
effect(() => {
  if (session.status.value === "busy")
    return toast(t("The server is busy. Your moves are kept."), { sticky: true });
});
setInterval(() => unlessHeld(() => ticks.value++), TICK_MS);
session.on("presence", (message) => (here.value = message.here));
session.on("closed", (message) => {
  if (message.code === "signed_out") location.reload();
  else closed.value = message;
});
session.on("ack", ({ id }) => {
  quiet.delete(id);
  notePending();
});
session.on("refused", ({ id, reason }) => {
  if (!quiet.delete(id)) toast(reason);
  notePending();
});
