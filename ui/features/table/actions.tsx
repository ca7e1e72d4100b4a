// What a person can do about their own seat, from the menu and from buttons elsewhere.

import { confirmed, showDialog } from "../../components/dialog";
import { t } from "../../i18n/messages";
import { joinAs, Rename } from "./room/name-form";
import { send, session, table } from "./table";

const isPlaying = () => table.isPlayer && table.state === "playing";

export const sit = () => send({ type: "sit", name: table.ownName });

export const rename = () =>
  showDialog(
    <Rename name={table.ownName} submit={(name) => joinAs(table.hasSeat ? "sit" : "watch", name)} />,
  );

export async function stand() {
  const loss = t("You drop out of this round.");
  if (isPlaying() && !(await confirmed(t("Give up your seat?"), loss, t("Watch")))) return;
  send({ type: "watch", name: table.ownName });
}

export async function leave() {
  const loss = isPlaying() ? `${t("You drop out of this round.")} ` : "";
  const after = table.view.locked
    ? t("It is locked, so you cannot come back.")
    : t("The link lets you back in.");
  if (!(await confirmed(t("Leave the table?"), loss + after, t("Leave")))) return;
  // At a locked table, the answer is the door closing.
  session.on("closed", () => location.assign("/"));
  if ((await send({ type: "leave" })).type === "ack") location.assign("/");
}

/** Leaves a table of Race now. */
export async function walkOut() {
  const loss = t("Whoever leaves a race comes last.");
  if (table.state === "playing" && !(await confirmed(t("Leave the race?"), loss, t("Leave")))) return;
  // The answer is the door closing.
  session.on("closed", () => location.replace("/race"));
  send({ type: "leave" });
}
