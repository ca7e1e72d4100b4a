// The table as this page knows it. Every part of the page reads it, and redraws on its events.
//
//   table.on("company", ...);  // seats, settings, presence, mutes or the stage changed
//   table.on("change", ...);   // that, or any move
//   table.on("stage", ...);    // another stage is on show; `from` is the last one, or null on opening
//   table.client.on("chat", ...);

import { pace } from "../../board/motion.js";
import { unlessHeld } from "../../components/frames.js";
import { toast } from "../../components/toast.js";
import { preferences } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { TableClient } from "../../session/table-session.js";
import { Mutes } from "./mutes.js";

/** @import { Member, NewCommand, View } from "../../server/protocol.js" */
/** @typedef {"door" | "gathering" | "lobby" | "round" | "results" | "closed"} Stage */
/** @typedef {"stage" | "company" | "change"} TableEvent */

export const SEATS = 8;
/** How long the last position stays in sight before the results. */
const LINGER_MS = { won: 3200, otherwise: 1300 };

export class Table {
  /** @type {Stage | null} */
  stage = null;
  /** The members who are connected, or null until the server has said. @type {string[] | null} */
  here = null;
  /** Why the server has shut this page out. @type {{code: string, reason: string} | null} */
  closed = null;
  /** The racer whose pyramid was last asked for. @type {string | null} */
  #chosen = null;
  /** Everyone seen here, since a round's players may leave. @type {Map<string, Member>} */
  #known = new Map();
  /** Commands whose refusal a form shows by itself. @type {Set<string | null | undefined>} */
  #quiet = new Set();
  /** @type {Record<TableEvent, ((event: {from: Stage | null}) => void)[]>} */
  #listeners = { stage: [], company: [], change: [] };
  /** @type {View | null} */
  #shown = null;
  #lingering = 0;

  /** @param {string} socket @param {View} view */
  constructor(socket, view) {
    this.client = new TableClient(socket, view, unlessHeld);
    this.mutes = new Mutes(view.code, () => this.present());
    this.client.on("change", () => {
      if (this.view === this.#shown) this.#emit("change");
      else this.present();
      if (preferences.auto_kings) this.client.takeFreedKing();
    });
    let dismissBusy = () => {};
    this.client.on("status", ({ status }) => {
      dismissBusy();
      if (status === "busy")
        dismissBusy = toast(t("The server is busy. Your moves are kept."), { sticky: true });
    });
    this.client.on("presence", ({ here }) => {
      this.here = here;
      this.present();
    });
    this.client.on("closed", ({ code, reason }) => {
      this.closed = { code, reason };
      this.present();
    });
    this.client.on("refused", ({ id, reason }) => this.#quiet.delete(id) || toast(reason));
  }

  get view() {
    return /** @type {View} */ (this.client.view);
  }

  get round() {
    return this.view.round;
  }

  get me() {
    return this.view.members.find(({ id }) => id === this.view.you) ?? null;
  }

  /** This person's name, without the number that tells them from a namesake. */
  get ownName() {
    const name = this.me?.name ?? "";
    const plain = name.replace(/ \(\d+\)$/, "");
    return this.view.members.some((other) => other.name.toLowerCase() === plain.toLowerCase()) ? plain : name;
  }

  get seated() {
    return this.view.members.filter((member) => member.seated);
  }

  /** Whether this person has a seat, or is promised a bot's. */
  get hasSeat() {
    return Boolean(this.me?.seated || this.me?.waiting);
  }

  get isHost() {
    return this.view.you !== null && this.view.you === this.view.host;
  }

  /** Whether this person has a seat in the round, even if their board has ended. */
  get isPlayer() {
    return Boolean(this.me?.seated && this.round?.players.includes(this.me.id));
  }

  /** Whether this person is free to look at other racers' pyramids. */
  get mayFollow() {
    return this.round?.mode === "race" && this.client.board?.state !== "playing";
  }

  /** The racer whose pyramid is on show in place of this person's own board. */
  get followed() {
    const { round, view } = this;
    if (!round || !this.mayFollow) return null;
    const chosen = round.players.find((player) => player === this.#chosen);
    const member = chosen ?? (round.board ? view.you : this.#worthWatching());
    return member === view.you ? null : member;
  }

  /** The other people, not the bots, whose own boards are in play. */
  get othersRacing() {
    const inPlay = this.round?.progress.filter(({ state }) => state === "playing") ?? [];
    return inPlay
      .map(({ member }) => this.member(member))
      .filter(({ id, bot }) => !bot && id !== this.view.you);
  }

  /** The first racer who is here. */
  #worthWatching() {
    const players = this.round?.players ?? [];
    const here = this.seated.filter((member) => !this.isAway(member)).map(({ id }) => id);
    return players.find((player) => here.includes(player)) ?? players[0];
  }

  /** @param {string} member */
  follow(member) {
    this.#chosen = member;
    this.#emit("change");
  }

  /** @param {string} id @returns {Member} */
  member(id) {
    const name = this.round?.recap?.standings.find(({ member }) => member === id)?.name ?? t("Former player");
    const gone = {
      id,
      name,
      colour: SEATS - 1,
      seated: false,
      waiting: false,
      bot: null,
      wins: 0,
      points: 0,
    };
    return this.#known.get(id) ?? gone;
  }

  /** @param {Member} member */
  isAway({ id, bot }) {
    return !bot && id !== this.view.you && this.here !== null && !this.here.includes(id);
  }

  /** @param {TableEvent} type @param {(event: {from: Stage | null}) => void} listener */
  on(type, listener) {
    this.#listeners[type].push(listener);
  }

  /** Sends a command, and gives the reason if it is refused, for the caller to show. @param {NewCommand} fields */
  async attempt(fields) {
    const answered = this.client.command(fields);
    const id = this.client.pending.at(-1)?.id;
    this.#quiet.add(id);
    const answer = await answered;
    if (answer.type === "refused") return answer.reason;
    this.#quiet.delete(id);
    return null;
  }

  /** Whether a command of this type is still on its way. @param {string} type */
  awaits(type) {
    return this.client.pending.some((command) => command.type === type);
  }

  /** Tells every listener how things stand. */
  present() {
    const before = this.#shown?.round;
    this.#shown = this.view;
    // "Play with friends" and the link to the rules follow the game on the page.
    boot.view = this.view;
    for (const member of this.view.members) this.#known.set(member.id, member);
    if (before?.number !== this.round?.number) this.#chosen = null;
    else if (this.stage === "round" && before?.phase === "playing" && this.round?.phase === "ended")
      this.#linger();
    const from = this.stage;
    this.stage = this.#stageNow();
    if (this.stage !== from) this.#emit("stage", from);
    this.#emit("company");
    this.#emit("change");
  }

  #linger() {
    if (!pace()) return;
    clearTimeout(this.#lingering);
    const moveOn = () => {
      this.#lingering = 0;
      this.present();
    };
    this.#lingering = setTimeout(moveOn, LINGER_MS[this.client.board?.state === "won" ? "won" : "otherwise"]);
  }

  /** @returns {Stage} */
  #stageNow() {
    if (this.closed) return "closed";
    if (!this.me) return "door";
    if (!this.round) return this.view.way.hosted ? "lobby" : "gathering";
    return this.round.phase === "ended" && !this.#lingering ? "results" : "round";
  }

  /** @param {TableEvent} type */
  #emit(type, from = this.stage) {
    for (const listener of this.#listeners[type]) listener({ from });
  }
}
