// The page of a table: among friends, in Race now, or for a challenge.

import "../../shell/shell";
import "./room/room.css";
import "../moderation/report";
import { useComputed } from "@preact/signals";
import { Button, MenuItem } from "../../components/buttons";
import { showDialog } from "../../components/dialog";
import { t, tParts } from "../../i18n/messages";
import type { Round } from "../../server/protocol";
import { leave, rename, sit, stand, walkOut } from "./actions";
import { openChat } from "./chat/opening";
import { ChatButton, ChatPanel } from "./chat/panel";
import { EndRound, ReportItem } from "./controls";
import { Gathering, TableDoor } from "./lobby/arrival";
import { isInviting, Lobby, showInvitation, showPlayers } from "./lobby/lobby";
import { nameOf } from "./people";
import { NextRace, RaceAgain } from "./results/match";
import { Results } from "./results/results";
import { showPage } from "./room/page";
import { Closed, Help, isInside, Room, Title } from "./room/room";
import { Boards, CountButton, toggleCounter } from "./round/boards";
import { Clock } from "./round/clocks";
import { Rivals } from "./round/rivals";
import { GiveUp, isLive } from "./round/status";
import { TableStatus } from "./round/table-status";
import { start, table } from "./table";
import { AWAY_RULE, MODES } from "./words";

const { hosted, rated } = table.view.way;
const isBetween = () => table.stage === "lobby" || table.stage === "results";

function TablePage() {
  const { stage, round } = table;
  const hasCompany = Number(round?.players.filter((id) => !table.member(id).bot).length) > 1;
  const hasChat = hosted || (hasCompany && !table.closed);
  // A name half typed is kept, and a round may end behind any dialog that still makes sense.
  const stays = (id: string) =>
    stage === "results"
      ? id !== "confirm" && !(hosted && id === "players")
      : isInside(stage) && id === "rename";
  return (
    <Room stage={stage} stays={stays}>
      {stage === "door" && <TableDoor />}
      {stage === "gathering" && <Gathering />}
      {isBetween() && (
        <Lobby key={round?.number}>{round?.recap && <Results round={round} recap={round.recap} />}</Lobby>
      )}
      {stage === "round" && round && <RoundInPlay key={round.number} round={round} />}
      {stage === "closed" && (
        <Closed>
          {rated ? <RaceAgain /> : <Button look="primary" label={t("Play with friends")} data-new-table />}
        </Closed>
      )}
      {isInside(stage) && hasChat && <ChatPanel />}
      {isInside(stage) && (
        <div class="room-tools">
          {stage === "round" ? <RoundTools /> : hosted ? <Start /> : <NextRace />}
          {hasChat && <ChatButton />}
          <Button look="room-more" icon="more" label={t("More")} data-opens="menu" />
        </div>
      )}
    </Room>
  );
}

const RoundInPlay = (props: { round: Round }) => (
  <>
    <Rivals {...props} />
    <TableStatus {...props} />
    <Boards {...props} />
  </>
);

function RoundTools() {
  const { round, isHost, isPlayer } = table;
  const together = round?.mode === "together";
  const othersRacing = useComputed(() => table.othersRacing.length > 0);
  const outcome = together
    ? t("This ends the round for the whole table.")
    : t("Your score so far still counts, and you can watch the others finish.");
  return (
    <>
      <Button icon="users" label={t("Players")} onClick={showPlayers} />
      <CountButton />
      {(together ? isHost : isPlayer) && <GiveUp outcome={outcome} />}
      {rated && table.state !== "playing" && table.inPlay && <RaceAgain />}
      {isHost && round?.phase === "playing" && !isLive() && othersRacing.value && <EndRound />}
    </>
  );
}

function Start() {
  const { view, round, seated } = table;
  const label = round ? t("Play Again") : t("Start");
  if (table.isHost)
    return <Button id="start" look="primary" label={label} disabled={!seated.length} onClick={start} />;
  const words = view.host
    ? tParts("Waiting for {name} to start", { name: nameOf(table.member(view.host)) })
    : t("Waiting for a host to start");
  return (
    <p class="room-waiting" id="waiting">
      <span>{words}</span>
    </p>
  );
}

function TableTitle() {
  const playing = table.stage === "round" ? table.round : null;
  const mode = MODES[(playing ?? table.view.settings).mode].name;
  return (
    <Title>{playing && hosted ? t("{mode} · round {number}", { mode, number: playing.number }) : mode}</Title>
  );
}

function HeaderTools() {
  if (table.stage === "round") return <Clock />;
  const label = <span class="wide-label">{t("Invite")}</span>;
  return (
    hosted &&
    isBetween() &&
    !isInviting() && <Button id="invite-button" icon="link" label={label} onClick={showInvitation} />
  );
}

function Menu() {
  const { stage, hasSeat } = table;
  const member = hosted && isInside(stage);
  const item = (icon: string, label: string, onClick: () => unknown) => (
    <MenuItem icon={icon} label={label} onClick={onClick} />
  );
  return (
    <>
      {hosted && stage === "round" && item("link", t("Invite friends"), showInvitation)}
      {member && !hasSeat && item("user", t("Take a seat"), sit)}
      {member && hasSeat && item("eye", t("Give up my seat and watch"), stand)}
      {member && item("edit", t("Change my name"), rename)}
      {!hosted && stage === "results" && item("users", t("Players"), showPlayers)}
      <ReportItem at="table" />
      {item("question", t("How to play"), showHelp)}
      {member && item("leave", t("Leave the table"), leave)}
      {rated && stage === "round" && item("leave", t("Leave the race"), walkOut)}
    </>
  );
}

function showHelp() {
  const paragraphs = [
    tParts(
      "<b>Race.</b> Everyone plays the same secret deal on a board of their own. The higher score wins, then whoever reached it first.",
    ),
    rated && AWAY_RULE,
    hosted &&
      tParts(
        "<b>Together.</b> The table shares one board. A turn lasts until its player takes a pair or a king. Out of turn, pick up a card to point it out.",
      ),
    tParts(
      "With a keyboard, the arrows move among the cards and <kbd>Enter</kbd> picks one, as does its rank’s key. <kbd>D</kbd> draws, <kbd>C</kbd> counts the cards, <kbd>M</kbd> goes to the chat and <kbd>Esc</kbd> comes back.",
    ),
  ];
  showDialog(<Help>{paragraphs.map((words) => words && <p>{words}</p>)}</Help>);
}

showPage(
  {
    "#content": <TablePage />,
    ".switcher": <TableTitle />,
    "#header-tools": <HeaderTools />,
    "#menu > .menu-list": <Menu />,
  },
  { c: toggleCounter, m: () => openChat(true), "?": showHelp },
);
