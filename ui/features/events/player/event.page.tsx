// A player's page at an event.

import "../../../shell/shell";
import "../../table/room/room.css";
import "../../moderation/report";
import { effect, useComputed } from "@preact/signals";
import { Button, LinkButton } from "../../../components/buttons";
import { showDialog } from "../../../components/dialog";
import { dotted, t, tParts } from "../../../i18n/messages";
import { ordinal } from "../../../i18n/numbers";
import { openChat } from "../../table/chat/opening";
import { ChatButton, ChatPanel } from "../../table/chat/panel";
import { ReportItem } from "../../table/controls";
import { nameOf } from "../../table/people";
import { Door } from "../../table/room/door";
import { showPage } from "../../table/room/page";
import { Closed, Help, isInside, Room, Title } from "../../table/room/room";
import { Boards, CountButton, toggleCounter } from "../../table/round/boards";
import { Clock } from "../../table/round/clocks";
import { GiveUp, ownStatus, StatusLine } from "../../table/round/status";
import { table } from "../../table/table";
import { HOW_TO_PLAY } from "../../table/words";
import {
  awaited,
  PODIUM,
  planInWords,
  playersInWords,
  programme,
  roundInWords,
  SCORING,
  Standings,
  standings,
  stillPlaying,
} from "../event";
import "../event.css";

/** What a player sees without a board: before the first round, between rounds, and at the end. */
function Between() {
  const { you, round, code } = table.view;
  const { over } = programme();
  const { leaders } = standings.value;
  const ranked = Boolean(round?.board) || over;
  const podium = over ? leaders.filter(({ score }) => score) : [];
  const near = standings.value.near.filter(({ member }) => !leaders.some((row) => row.member === member));
  const rows = ranked ? [...leaders.slice(podium.length), ...near] : [];
  const further = near[0]?.place > PODIUM + 1 && near[0];
  return (
    <section class="room-stage event-between" aria-labelledby="between-title">
      <div class="panel stack">
        <div>
          <h2 id="between-title" tabindex={-1} data-landing>
            {headline(ranked)}
          </h2>
          <p class="muted" id="between-status">
            {useComputed(status)}
          </p>
        </div>
        <Standings class="podium" id="podium" aria-label={t("Leaderboard")} rows={podium} you={you} />
        <Standings id="places" aria-label={t("Standings")} rows={rows} you={you} further={further} />
        {!ranked && <p>{HOW_TO_PLAY}</p>}
        {over && (
          <div class="row">
            {round?.board && (
              <LinkButton
                id="to-replay"
                href={`/t/${code}/rounds/${round.number}`}
                icon="search"
                label={t("Replay and review")}
              />
            )}
            <LinkButton href="/" label={t("Play alone")} />
          </div>
        )}
        <small>{SCORING}</small>
      </div>
    </section>
  );
}

function headline(ranked: boolean) {
  const { me } = table;
  const { near, players } = standings.value;
  const own = near.find(({ member }) => member === me?.id);
  if (!ranked) return me && tParts("You are in, {name}", { name: nameOf(me) });
  if (!own?.score) return programme().over ? t("This event is over.") : t("The round is over");
  if (programme().over && own.place === 1) return t("You win!");
  return t("{place} of {players}", { place: ordinal(own.place), players });
}

function status() {
  const { round, inPlay } = table;
  const { over, rounds } = programme();
  if (!round) return dotted(playersInWords(), awaited());
  if (over) return t("Final results");
  if (!inPlay) return awaited();
  return round.number < rounds ? t("You play the next round.") : t("The last round has been dealt.");
}

/** A latecomer waits in the lobby, and someone who was the host stands at the door. After the end there is no door. */
function stageNow() {
  const { stage, me, round } = table;
  if (stage === "closed") return stage;
  if (!me?.seated) return programme().over ? "lobby" : "door";
  return round?.board ? stage : "lobby";
}

function EventPage() {
  const [stage, chat] = [stageNow(), programme().chat && Boolean(table.me)];
  const round = stage === "round" && table.round;
  return (
    <Room stage={stage} quiet={!chat}>
      {stage === "door" && (
        <Door title={t("Join an event")} summary={planInWords()} note={prospects()}>
          <Button type="submit" look="primary" label={t("Join")} />
        </Door>
      )}
      {(stage === "lobby" || stage === "results") && <Between />}
      {round && <Neighbours />}
      {round && <Status />}
      {round && <Boards key={round.number} round={round} />}
      {stage === "closed" && (
        <Closed>
          {table.closed?.code === "removed" && (
            <Button label={t("Try again")} onClick={() => location.reload()} />
          )}
        </Closed>
      )}
      {isInside(stage) && chat && <ChatPanel />}
      {isInside(stage) && (
        <div class="room-tools">
          <Button icon="question" label={t("Rules")} onClick={showHelp} />
          {round && <CountButton />}
          {round && <GiveUp outcome={t("Your score so far still counts.")} />}
          {chat && <ChatButton />}
        </div>
      )}
    </Room>
  );
}

function prospects() {
  const { view, inPlay, round } = table;
  const { rounds } = programme();
  if (view.locked) return t("The host has locked the door.");
  if (inPlay && round?.number === rounds) return t("The last round has been dealt.");
  return inPlay ? t("You play the next round.") : t("No account needed.");
}

function Neighbours() {
  const { you } = table.view;
  // Their own score does not wait for the next standings.
  const score = useComputed(
    () => (table.me?.points ?? 0) + ((table.inPlay && table.board?.score) || 0),
  ).value;
  const rows = standings.value.near.map((row) =>
    row.member === you ? { ...row, name: t("You"), score } : row,
  );
  return <Standings class="places event-near" id="near" aria-label={t("Scores")} rows={rows} you={you} />;
}

const Status = () => <StatusLine status={ownStatus(stillPlaying)} />;
const EventTitle = () => <Title>{roundInWords()}</Title>;
const HeaderTools = () => table.stage === "round" && <Clock />;
const showHelp = () =>
  showDialog(
    <Help>
      <p>{SCORING}</p>
    </Help>,
  );

effect(() => void (table.isHost && location.reload()));
showPage(
  {
    "#content": <EventPage />,
    ".switcher": <EventTitle />,
    "#header-tools": <HeaderTools />,
    "#menu > .menu-list": <ReportItem at="event" />,
  },
  { c: toggleCounter, m: () => openChat(true), "?": showHelp },
);
