// The privacy page, where a guest can delete their data.

import "../../shell/shell";
import { confirmed } from "../../components/dialog";
import { toast } from "../../components/toast";
import { leaveDevice } from "../../device/exchange";
import { inTurn, t } from "../../i18n/messages";
import { ApiError, reasonOf, request } from "../../server/api";
import { bindDownload } from "./download";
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

function explain(error: unknown) {
  const signIn = { label: t("Account"), onClick: () => location.assign("/account") };
  const isSignedOut = error instanceof ApiError && error.code === "signed_out";
  toast(reasonOf(error), isSignedOut ? { action: signIn, sticky: true } : {});
}

document.querySelector("#forget")?.addEventListener("click", () => forget().catch(explain));
bindDownload(explain);
