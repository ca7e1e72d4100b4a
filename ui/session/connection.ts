// A socket that mends itself and loses no command. Pages use it through `TableSession`.
//
//   const connection = new Connection("/ws/CODE", { onMessage, onStatus });
//   connection.send({ type: "say", text });  // kept, even if the tab is closed, until it is answered
//
// A server with too much to store refuses a command with `retry_in`. That is not its answer: it stays pending
// with those behind it, and they are all sent again after a pause.

import { randomId } from "../device/kept-game";
import { keep, recall } from "../device/owner";
import { language } from "../i18n/messages";
import { boot } from "../server/boot";
import type { ClientMessage, Command, NewCommand, RefusedMessage, ServerMessage } from "../server/protocol";

/**
 * The commands that a table has not answered, kept on this device so that closing the tab loses none.
 * Tabs share it, so each adds and removes only single commands. One that two tabs send counts once.
 */
class Outbox {
  /** Those that this page sends: its own, and those it has taken up. Oldest first. */
  commands: Command[] = [];
  #name;

  /** @param path The socket's. */
  constructor(path: string) {
    this.#name = `pending:${path}`;
    this.takeUp();
  }

  /** Takes up what other tabs have left, since they may have closed. */
  takeUp() {
    const own = new Set(this.commands.map(({ id }) => id));
    this.commands = [...this.commands, ...this.#kept.filter(({ id }) => !own.has(id))];
  }

  add(command: Command) {
    this.#change((commands) => [...commands, command]);
  }

  remove(id: string | null) {
    this.#change((commands) => commands.filter((command) => command.id !== id));
  }

  clear() {
    this.#change(() => []);
  }

  get #kept(): Command[] {
    return recall(this.#name) ?? [];
  }

  #change(change: (commands: Command[]) => Command[]) {
    this.commands = change(this.commands);
    const kept = change(this.#kept);
    keep(this.#name, kept.length ? kept : null);
  }
}

export type Status = "connected" | "busy" | "reconnecting" | "closed";
type Handlers = { onMessage: (message: ServerMessage) => void; onStatus: (status: Status) => void };

const HEARTBEAT_MS = 15_000;
/** How long the server may be silent when it owes an answer. */
const PATIENCE_MS = 6000;
const WAKING_PATIENCE_MS = 2500;
/** A break shorter than this is not worth telling the player about. */
const GRACE_MS = 700;
/** Nor is a server that is busy for less than this. */
const BUSY_GRACE_MS = 3000;
const BACKOFF_MS = { first: 250, longest: 5000 };

export class Connection {
  status: Status = "connected";
  #socket: WebSocket | null = null;
  #failures = 0;
  /** The ids of the commands that this socket still owes a reply. */
  #owed = new Set<string | null>();
  /** The pause that the server asked for. Until it is over, no command is sent. */
  #pauseMs: number | null = null;
  /** Whether commands have been put off for long enough to tell the player. */
  #busy = false;
  #timers = { retry: 0, silence: 0, grace: 0, heartbeat: 0, resend: 0, busy: 0 };
  #listening = new AbortController();
  #outbox;

  constructor(
    private path: string,
    private handlers: Handlers,
  ) {
    this.#outbox = new Outbox(path);
    const options = { signal: this.#listening.signal };
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake, options);
    addEventListener("pageshow", wake, options);
    addEventListener("online", wake, options);
    this.#timers.heartbeat = setInterval(() => this.#ping(PATIENCE_MS), HEARTBEAT_MS);
    this.#open();
  }

  /** The commands that have no answer yet, oldest first. */
  get pending() {
    return this.#outbox.commands;
  }

  send(fields: NewCommand): Command {
    const command = { ...fields, id: randomId(20) };
    if (this.#pauseMs === null) this.#transmit(command);
    this.#outbox.add(command);
    return command;
  }

  /** Sends a message that has no answer, if the socket is open. */
  tell(message: ClientMessage) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.#listening.abort();
    this.#discardSocket();
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#setStatus("closed");
  }

  #open() {
    clearTimeout(this.#timers.retry);
    const address = new URL(location.origin.replace(/^http/, "ws") + this.path);
    address.searchParams.set("lang", language);
    if (boot.owner) address.searchParams.set("owner", boot.owner);
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#expectWithin(PATIENCE_MS + 1000 * Math.min(this.#failures, 10));
    socket.onopen = () => {
      this.#outbox.takeUp();
      this.#sendPending();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
  }

  #transmit(command: Command) {
    if (!this.tell(command)) return;
    this.#owed.add(command.id);
    this.#expectWithin(PATIENCE_MS);
  }

  #sendPending() {
    this.#cancel("resend");
    this.#pauseMs = null;
    for (const command of this.pending) this.#transmit(command);
  }

  #receive(message: ServerMessage) {
    this.#failures = 0;
    this.#cancel("silence");
    this.#cancel("grace");
    const putOff = message.type === "refused" && this.#putsOff(message);
    if (message.type === "ack" || message.type === "refused") {
      this.#owed.delete(message.id);
      if (putOff) this.#pause(message.retry_in);
      else this.#settle(message.id);
    }
    this.#setStatus(this.#busy ? "busy" : "connected");
    if (message.type === "closed") {
      // A limit passes, and a reload then sends them.
      if (message.code !== "too_many") this.#outbox.clear();
      this.close();
    } else if (this.#owed.size) this.#expectWithin(PATIENCE_MS);
    else if (this.#pauseMs !== null) {
      // Only once every reply is in, or a late `stale` would pass for the answer to a command sent again.
      this.#timers.resend ||= setTimeout(() => this.#sendPending(), this.#pauseMs * (1 + Math.random() / 2));
    }
    if (message.type === "notice") dispatchEvent(new Event("notice"));
    if (!putOff) this.handlers.onMessage(message);
  }

  /** Whether this refuses a command only for now, or for being behind such a one. */
  #putsOff({ code, retry_in }: RefusedMessage) {
    const behind = this.#pauseMs !== null && (code === "stale" || code === "busy");
    return typeof retry_in === "number" || behind;
  }

  #pause(ms = 0) {
    this.#pauseMs = Math.max(this.#pauseMs ?? 0, ms);
    this.#timers.busy ||= setTimeout(() => {
      this.#busy = true;
      if (this.status === "connected") this.#setStatus("busy");
    }, BUSY_GRACE_MS);
  }

  #settle(id: string | null) {
    this.#outbox.remove(id);
    if (this.#pauseMs !== null) return;
    this.#cancel("busy");
    this.#busy = false;
  }

  #retry() {
    this.#discardSocket();
    this.#timers.grace ||= setTimeout(() => this.#setStatus("reconnecting"), GRACE_MS);
    const wait = Math.min(BACKOFF_MS.longest, BACKOFF_MS.first * 1.6 ** this.#failures++);
    // Jitter keeps a restarted server from meeting all its players at once.
    this.#timers.retry = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
  }

  /** A phone kills a background socket without closing it, so one that looks open must prove itself. */
  #wake() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#cancel("silence");
    if (this.#socket) this.#ping(WAKING_PATIENCE_MS);
    else this.#open();
  }

  #ping(patience: number) {
    if (this.tell({ type: "ping" })) this.#expectWithin(patience);
  }

  #expectWithin(ms: number) {
    this.#timers.silence ||= setTimeout(() => this.#retry(), ms);
  }

  #cancel(timer: "silence" | "grace" | "resend" | "busy") {
    clearTimeout(this.#timers[timer]);
    this.#timers[timer] = 0;
  }

  #discardSocket() {
    this.#cancel("silence");
    this.#cancel("resend");
    this.#owed.clear();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #setStatus(status: Status) {
    if (status === this.status) return;
    this.status = status;
    this.handlers.onStatus(status);
  }
}
