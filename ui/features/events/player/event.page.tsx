// A player's page at an event.

import "../../../shell/shell";
import "../../table/room/room.css";
import "../../moderation/report";
import { effect, useComputed } from "@preact/signals";
import { showDialog } from "../../../components/dialog";
import { t } from "../../../i18n/messages";
import { openChat } from "../../table/chat/opening";
import { ChatButton, ChatPanel } from "../../table/chat/panel";
import { Button, ReportItem } from "../../table/controls";
import { Door } from "../../table/room/door";
import { showPage } from "../../table/room/page";
import { Closed, Help, isInside, Room, Title } from "../../table/room/room";
import { Boards, CountButton, toggleCounter } from "../../table/round/boards";
import { Clock } from "../../table/round/clocks";
import { GiveUp, ownStatus, StatusLine } from "../../table/round/status";
import { table } from "../../table/table";
import { places, planInWords, programme, roundInWords, SCORING, stillPlaying } from "../event";
import { Places } from "../places";
import { Between } from "./between";
import "../event.css";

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
          <Button type="submit" class="button primary" label={t("Join")} />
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
  // Their own score does not wait for the next places.
  const score = useComputed(
    () => (table.me?.points ?? 0) + ((table.inPlay && table.board?.score) || 0),
  ).value;
  const rows = places.value.near.map((row) => (row.member === you ? { ...row, name: t("You"), score } : row));
  return <Places class="places event-near" id="near" aria-label={t("Scores")} rows={rows} you={you} />;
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
    "#menu > .menu-list": <ReportItem place="event" />,
  },
  { c: toggleCounter, m: () => openChat(true), "?": showHelp },
);
