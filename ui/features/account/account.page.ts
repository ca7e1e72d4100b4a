// The account's pages: entering, recovering and managing it.

import "../../shell/shell";
import { confirmed } from "../../components/dialog";
import { toast } from "../../components/toast";
import { countUnsaved, exchange, leaveDevice } from "../../device/exchange";
import { GUEST, isOwn, owner } from "../../device/owner";
import { t, tn } from "../../i18n/messages";
import { writeDates } from "../stats/dates";
import { bindDownload } from "./download";
import { bindForm } from "./forms";
import { showRecoveryCode } from "./recovery-code";
import { areGuestsMine } from "./whose";
import "./account.css";

/** What this page's last load left. A reload may forget the referrer. */
const before = history.state ?? { owner, table: document.referrer.match(/\/t\/\w{4}-\w{4}-\w{4}$/)?.[0] };
/** Someone who came from a table to sign in wants their seat back. */
const table = isOwn(before.owner) ? before.table : null;

/** The server knows the visitor as someone else now, so the page starts afresh. */
function reload(more?: object) {
  history.replaceState({ owner, table, ...more }, "", "/account");
  location.reload();
}

const onSignedOut = () => reload({ refused: true });

/** Only the new page knows who is here now. */
function whyRefused() {
  return owner === GUEST
    ? t("You were signed out. Sign in, and try again.")
    : t("Nothing was done, because another sign-in has happened in this browser.");
}

function offerReturn() {
  const link = document.querySelector("#way-back");
  if (!link || !table) return;
  link.setAttribute("href", table);
  link.textContent = t("Back to the table");
}

/** Games go to the server while it still knows whose they are. */
async function prepare(url: string, body: object) {
  await exchange();
  if (url.endsWith("/sign-out")) return (await mayLeaveUnsaved()) ? body : null;
  if (owner !== GUEST || !/\/(sign-in|recover)$/.test(url)) return body;
  const mine = await areGuestsMine(url, body);
  return mine === null ? null : { ...body, mine };
}

async function mayLeaveUnsaved() {
  const unsaved = await countUnsaved();
  const warning = tn(
    "{count} game is not yet saved to the server. It will wait on this device, unseen, until you sign in here again.",
    "{count} games are not yet saved to the server. They will wait on this device, unseen, until you sign in here again.",
    unsaved,
  );
  return !unsaved || confirmed(t("Sign out?"), warning, t("Sign out"));
}

for (const form of document.querySelector("#account")?.querySelectorAll("form") ?? []) {
  const [signsOut, deletes] = ["/sign-out", "/delete"].map((end) => form.action.endsWith(end));
  const onDone = async (answer: any) => {
    if (signsOut || deletes) await leaveDevice({ unsavedToo: deletes });
    if (answer?.recovery_code) showRecoveryCode(answer, () => reload());
    else reload({ news: form.dataset.done });
  };
  bindForm(form, onDone, onSignedOut, prepare);
}
bindDownload(onSignedOut);

if (before.news || before.refused) toast(before.news || whyRefused());
history.replaceState({ owner, table }, "");
writeDates();
offerReturn();
