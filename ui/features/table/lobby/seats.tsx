// Who is at the table, the running tally, and what can be done about each of them.

import { signal } from "@preact/signals";
import { Button, Icon } from "../../../components/buttons";
import { confirmed } from "../../../components/dialog";
import { Select } from "../../../components/fields";
import { dotted, t, tn } from "../../../i18n/messages";
import type { Member, Sent } from "../../../server/protocol";
import { rename, sit } from "../actions";
import { isMuted, toggleMute } from "../chat/heard";
import { Lock, removeButton, rowButton } from "../controls";
import { avatar, nameOf, useKeptFocus } from "../people";
import { SEATS, send, table } from "../table";
import { botLabel } from "../words";

const level = signal<Sent<"add_bot">["level"]>("steady");

export function Seats() {
  const { view, seated, isHost } = table;
  const rounds = table.roundsEnded;
  const watchers = view.members.filter((member) => !member.seated);
  const facts = dotted(
    tn("{taken} of {count} seat", "{taken} of {count} seats", SEATS, { taken: seated.length }),
    rounds && tn("tally after {count} round", "tally after {count} rounds", rounds),
    // Translators: of the table, in a list of facts about it.
    view.locked && t("locked"),
  );
  return (
    <div class="stack seats" id="seats" ref={useKeptFocus()}>
      {view.way.hosted && (
        <p class="muted" id="seats-count">
          {facts}
        </p>
      )}
      {isHost && <AddBot />}
      {!table.hasSeat && <Button look="primary" label={t("Sit down")} onClick={sit} />}
      <ul class="seat-list" id="seated" aria-label={t("Seated")}>
        {seated.sort((a, b) => b.wins - a.wins || b.points - a.points).map(seat)}
      </ul>
      {watchers.length > 0 && (
        <div id="watchers">
          <h3 class="eyebrow">{t("Watching")}</h3>
          <ul class="seat-list" id="watching">
            {watchers.map(seat)}
          </ul>
        </div>
      )}
      {isHost && <Lock label={t("Lock the table")} />}
    </div>
  );
}

function AddBot() {
  const levels = { casual: t("Casual"), steady: t("Steady"), expert: t("Expert") };
  const choose = (chosen: string) => (level.value = chosen as typeof level.value);
  const add = () => send({ type: "add_bot", level: level.value });
  const full = table.seated.length >= SEATS;
  return (
    <div class="row seats-bot">
      <Select
        id="bot-level"
        aria-label={t("Bot level")}
        value={level.value}
        options={Object.entries(levels)}
        onChange={choose}
      />
      <Button id="add-bot" icon="bot" label={t("Add bot")} aria-disabled={full} onClick={add} />
    </div>
  );
}

const costOfRemoval = () => t("They will not be able to come back to this table.");

function seat(member: Member) {
  const { view, isHost } = table;
  const { id, name, bot, wins, points } = member;
  const [own, away, muted] = [id === view.you, table.isAway(member), isMuted(id)];
  const tags = [
    own && t("You"),
    id === view.host && (
      <span class="seat-host">
        <Icon name="crown" />
        {t("Host")}
      </span>
    ),
    botLabel(member, view),
    member.waiting && t("Next round"),
    away && t("Away"),
    muted && t("Muted"),
  ].filter(Boolean);
  const muting = muted ? t("Unmute {name}", { name }) : t("Mute {name}", { name });
  const makeHost = async () => {
    const text = t("They will choose the game and start each round, in your place.");
    if (await confirmed(t("Make {name} the host?", { name }), text, t("Make host")))
      send({ type: "make_host", member: id });
  };
  return (
    <li key={id} class={away ? "seat is-away" : "seat"} data-colour={member.colour}>
      {avatar(member)}
      <span class="seat-who">
        {nameOf(member)} <small>{tags.flatMap((tag) => [" · ", tag]).slice(1)}</small>
      </span>
      {view.way.hosted && table.roundsEnded > 0 && (member.seated || points > 0) && (
        <span class="seat-tally">
          <b>{tn("{count} win", "{count} wins", wins)}</b>{" "}
          <small>{tn("{count} point", "{count} points", points)}</small>
        </span>
      )}
      <span class="seat-controls">
        {isHost && !own && !bot && !away && rowButton("crown", t("Make {name} the host", { name }), makeHost)}
        {own && view.way.hosted && rowButton("edit", t("Change my name"), rename)}
        {!own && !bot && rowButton(muted ? "mute" : "sound", muting, () => toggleMute(id))}
        {isHost && !own && removeButton(id, name, bot ? null : costOfRemoval)}
      </span>
    </li>
  );
}
