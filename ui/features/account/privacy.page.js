// The privacy page, where a guest can delete their data.

import "../../shell/shell.js";
import { confirmed } from "../../components/dialog.jsx";
import { attempt } from "../../components/toast.jsx";
import { leaveDevice } from "../../device/exchange.js";
import { t } from "../../i18n/messages.js";
import { request } from "../../server/api.js";
import { bindDownload } from "./download.js";
import "./about.css";

async function forget() {
  const loss = t(
    "Your games, stars and rating go from the server and from this device. There is no way back.",
  );
  if (!(await confirmed(t("Delete your data?"), loss, t("Delete for good")))) return;
  await request("POST", "/api/account/forget");
  await leaveDevice({ unsavedToo: true });
  location.assign("/");
}

document.querySelector("#forget")?.addEventListener("click", () => attempt(forget));
bindDownload(() => location.assign("/account"));
