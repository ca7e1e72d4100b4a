// The privacy page, where a guest can delete their data.

import "../../shell/shell.js";
import { confirmed } from "../../components/dialog.jsx";
import { toast } from "../../components/toast.jsx";
import { leaveDevice } from "../../device/exchange.js";
import { inTurn, t } from "../../i18n/messages.js";
import { ApiError, reasonOf, request } from "../../server/api.js";
import { bindDownload } from "./download.js";
import "./about.css";

async function forget() {
  const loss = t(
    "Your games, stars and rating go from the server and from this device. There is no way back.",
  );
  const limit = t("If you have an account, its data stays. Sign in to delete that.");
  if (!(await confirmed(t("Delete your data?"), inTurn(loss, limit), t("Delete for good")))) return;
  await request("POST", "/api/account/forget");
  await leaveDevice({ unsavedToo: true });
  location.assign("/");
}

/** @param {unknown} error */
function explain(error) {
  const signIn = { label: t("Account"), run: () => location.assign("/account") };
  const isSignedOut = error instanceof ApiError && error.code === "signed_out";
  toast(reasonOf(error), isSignedOut ? { action: signIn, sticky: true } : {});
}

document.querySelector("#forget")?.addEventListener("click", () => forget().catch(explain));
bindDownload(explain);
