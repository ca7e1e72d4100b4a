// The page of an event's host.

import "../../../shell/shell";
import "../../moderation/report";
import { effect, useComputed } from "@preact/signals";
import { Button, LinkButton } from "../../../components/buttons";
import { confirmed, Dialog, showDialog } from "../../../components/dialog";
import { Choice, LinkField, Switch } from "../../../components/fields";
import { toast } from "../../../components/toast";
import { t } from "../../../i18n/messages";
import { boot } from "../../../server/boot";
import { Chat } from "../../table/chat/chat";
import { EndRound, GameChoice, Lock, ReportItem, TimeChoice } from "../../table/controls";
import { Reach } from "../../table/lobby/invitation";
import { showPage, Voice } from "../../table/room/page";
import { send, session, start, table, unanswered } from "../../table/table";
import { programme, SCORING, standings } from "../event";
import { EventClock, Headline, HowToJoin } from "../overview";
import { Players, Removed } from "./players";
import "../event.css";
import "./host.css";

const TIME_LIMITS = [60, 120, 180, 300, 600, 900];
const PATH = `/e/${session.code}`;

function currentPlan() {
  const { game, house, time_limit } = table.view.settings;
  return (
    unanswered("plan").at(-1) ?? { game, house, time_limit: Number(time_limit), rounds: programme().rounds }
  );
}

const plan = (changes: Partial<ReturnType<typeof currentPlan>>) =>
  send({ ...currentPlan(), ...changes, type: "plan" });

function HostPage() {
  const { allowed = programme().chat } = unanswered("allow_chat").at(-1) ?? {};
  const players = useComputed(() => standings.value.players);
  return (
    <div class={table.round ? "page event-host has-begun" : "page event-host"}>
      <Controls hasPlayers={players.value > 0} />
      <div class="stack event-preparation">
        <section class="panel stack" aria-labelledby="invite-title">
          <h2 id="invite-title">{t("Invite")}</h2>
          <HowToJoin />
          <LinkField id="invitation-link" label={t("Invitation link")} url={boot.invitation.url} />
          <Reach />
        </section>
        <Plan />
      </div>
      <div class="stack">
        <section class="panel stack" aria-labelledby="players-title">
          <h2 id="players-title">
            {t("Players")}{" "}
            <span class="badge" id="players-count">
              {players}
            </span>
          </h2>
          <div>
            <Lock label={t("Lock the door")} />
            <Switch
              name="chat"
              label={t("Allow chat")}
              checked={allowed}
              onChange={(allowed) => send({ type: "allow_chat", allowed })}
            />
          </div>
          <Players />
          <Removed />
        </section>
        {programme().chat && <Chat />}
        <Button icon="key" label={t("Host on another device")} onClick={() => showDialog(<HostLink />)} />
      </div>
      <Voice />
    </div>
  );
}

function Controls({ hasPlayers }: { hasPlayers: boolean }) {
  const { view, round, inPlay } = table;
  const { over, rounds } = programme();
  const isBetween = !inPlay && !over;
  const end = async () => {
    // The break may run out under the dialog. The server then calls off the round that it has dealt.
    const final = table.roundsEnded;
    const text = t("The scores so far become the final results.");
    if (!(await confirmed(t("End the event?"), text, t("End the event")))) return;
    if (table.roundsEnded === final) plan({ rounds: final });
    else toast(t("Another round has ended meanwhile, and the scores have changed."));
  };
  return (
    <section class="panel event-controls" aria-labelledby="headline">
      <Headline title={t("Your event")} />
      {inPlay && <EventClock />}
      <div class="row">
        {isBetween && (
          <Button
            id="start"
            look="primary"
            icon="play"
            label={t("Start")}
            disabled={!hasPlayers}
            onClick={start}
          />
        )}
        {view.deals_at !== null && (
          <Button id="hold" icon="pause" label={t("Pause")} onClick={() => send({ type: "hold" })} />
        )}
        {round?.phase === "playing" && <EndRound />}
        {round && isBetween && <Button id="end-event" icon="flag" label={t("End the event")} onClick={end} />}
        {round && (!inPlay || round.number > 1) && (
          <LinkButton
            look={over ? "primary" : ""}
            id="download"
            href={`${PATH}/results.csv`}
            download=""
            icon="download"
            label={t("Download results")}
          />
        )}
        {over && rounds < boot.most_rounds && (
          <Button id="one-more" icon="plus" label={t("One more round")} onClick={start} />
        )}
        <LinkButton
          href={`${PATH}/projector`}
          target="_blank"
          rel="noopener"
          icon="eye"
          label={t("Big screen")}
        />
      </div>
    </section>
  );
}

function Plan() {
  const { game, rounds, time_limit } = currentPlan();
  const counts = Array.from({ length: boot.most_rounds }, (_, index) => index + 1);
  const dealt = table.round?.number ?? 0;
  return (
    <section class="panel stack" id="plan" aria-labelledby="plan-title">
      <h2 id="plan-title">{t("Rounds")}</h2>
      <GameChoice id="plan-game" value={game} onChange={(game) => plan({ game, house: {} })} />
      <div class="event-pair">
        <Choice
          id="plan-rounds"
          label={t("Rounds")}
          value={rounds}
          options={counts.map((count) => [count, String(count), count < dealt])}
          onChange={(count) => plan({ rounds: Number(count) })}
        />
        <TimeChoice
          id="plan-time"
          value={time_limit}
          limits={TIME_LIMITS}
          onChange={(time_limit) => plan({ time_limit })}
        />
      </div>
      <small>{SCORING}</small>
    </section>
  );
}

const HostLink = () => (
  <Dialog id="host-link" title={t("Host on another device")}>
    <div class="stack">
      <p class="muted">
        {t(
          "Whoever opens this link becomes the host, so keep it off the big screen. Send it to yourself now, in case this device fails.",
        )}
      </p>
      <LinkField
        id="host-link-field"
        label={t("Host link")}
        url={`${boot.invitation.url}/host#${programme().host_key}`}
      />
    </div>
  </Dialog>
);

// A device that has handed the event over is often the one on the wall.
effect(() => void (table.isHost || location.replace(`${PATH}/projector`)));
showPage(
  { "#content": <HostPage />, "#menu > .menu-list": <ReportItem at="event" /> },
  { m: () => document.getElementById("chat-text")?.focus() },
);
