// A table between rounds. The invitation and the seats are in dialogs while there is no room for them here.

import { useEffect } from "preact/hooks";
import { closeDialog, Dialog, showDialog } from "../../../components/dialog";
import { t } from "../../../i18n/messages";
import { table } from "../table";
import { Invitation } from "./invitation";
import { Seats } from "./seats";
import { SetupForm, SetupInWords } from "./setup";
import "./lobby.css";

/** The host of a new table needs the invitation first of all. Anyone else can ask for it. */
export const isInviting = () => table.stage === "lobby" && table.isHost;

function InvitationDialog() {
  const isOnPage = isInviting();
  useEffect(() => void (isOnPage && closeDialog()), [isOnPage]);
  return (
    <Dialog id="invite" title={t("Invite your friends")}>
      <TableInvitation />
    </Dialog>
  );
}

export const showInvitation = () => showDialog(<InvitationDialog />);

export const showPlayers = () =>
  showDialog(
    <Dialog id="players" title={t("Players")}>
      <Seats />
    </Dialog>,
  );

const panel = (name: string, title: string, content: preact.VNode) => (
  <section class={`panel lobby-${name}`} aria-labelledby={`lobby-${name}-title`}>
    <h2 id={`lobby-${name}-title`} tabindex={-1} data-landing>
      {title}
    </h2>
    {content}
  </section>
);

/** `children`: the results of the last round. */
export const Lobby = ({ children }: preact.RenderableProps<object>) => (
  <div class="room-stage" id="lobby">
    <div class="lobby">
      {children}
      {isInviting() && panel("invite", t("Invite your friends"), <TableInvitation />)}
      {table.view.way.hosted && panel("seats", t("Players"), <Seats />)}
      {table.view.way.hosted &&
        panel("setup", t("Next round"), table.isHost ? <SetupForm /> : <SetupInWords />)}
    </div>
  </div>
);

function TableInvitation() {
  return (
    <Invitation
      how={t("They open this link, type a name and sit down. Nobody needs an account.")}
      lock={table.view.locked && t("The table is locked, so the link lets nobody new in.")}
    />
  );
}
