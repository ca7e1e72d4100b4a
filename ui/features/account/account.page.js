// The account's pages: entering, recovering and managing it.

import "../../shell/shell.js";
import { confirmed } from "../../components/dialog.jsx";
import { toast } from "../../components/toast.jsx";
import { countUnsaved, exchange, leaveDevice } from "../../device/exchange.js";
import { t, tn } from "../../i18n/messages.js";
import { writeDates } from "../stats/dates.js";
import { bindDownload } from "./download.js";
import { bindForm } from "./forms.js";
import { showRecoveryCode } from "./recovery-code.jsx";
import "./account.css";

/** Someone who came from a table to sign in wants their seat back. A reload forgets the referrer. */
const table = history.state?.table ?? document.referrer.match(/\/t\/\w{4}-\w{4}-\w{4}$/)?.[0];

/** The server knows the visitor as someone else now, so the page starts afresh. @param {string} [news] */
function reload(news) {
  history.replaceState({ news, table }, "", "/account");
  location.reload();
}

const onSignedOut = () => reload(t("You were signed out. Sign in, and try again."));

function offerWayBack() {
  const link = document.querySelector("#way-back");
  if (!link || !table) return;
  link.setAttribute("href", table);
  link.textContent = t("Back to the table");
}

/** Games go to the server while it still knows whose they are. @param {boolean} signingOut */
async function saveGamesFirst(signingOut) {
  await exchange();
  const unsaved = signingOut ? await countUnsaved() : 0;
  const warning = tn(
    "{count} game is not yet saved to the server. It will wait on this device, unseen, until you sign in here again.",
    "{count} games are not yet saved to the server. They will wait on this device, unseen, until you sign in here again.",
    unsaved,
  );
  return !unsaved || confirmed(t("Sign out?"), warning, t("Sign out"));
}

for (const form of document.querySelector("#account")?.querySelectorAll("form") ?? []) {
  const [signsOut, deletes] = ["/sign-out", "/delete"].map((end) => form.action.endsWith(end));
  /** @param {any} answer */
  const onDone = async (answer) => {
    if (signsOut || deletes) await leaveDevice({ unsavedToo: deletes });
    if (answer?.recovery_code) showRecoveryCode(answer, () => reload());
    else reload(form.dataset.done);
  };
  bindForm(form, onDone, onSignedOut, () => saveGamesFirst(signsOut));
}
bindDownload(onSignedOut);

if (history.state?.news) {
  toast(history.state.news);
  history.replaceState({ table }, "");
}
writeDates();
offerWayBack();
