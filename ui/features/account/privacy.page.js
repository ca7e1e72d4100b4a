// The privacy page, where a guest can delete their data.

import "../../shell/shell.js";
import "./about.css";
import { confirmed } from "../../components/confirm.js";
import { find } from "../../components/dom.js";
import { toast } from "../../components/toast.js";
import { leaveDevice } from "../../device/device.js";
import { leaveProgress } from "../../device/progress.js";
import { forgetAll } from "../../device/storage.js";
import { t } from "../../i18n/messages.js";
import { ApiError, request } from "../../server/api.js";
import { bindDownload } from "./download.js";

async function forget() {
  const loss = t(
    "Your games, stars and rating go from the server and from this device. There is no way back.",
  );
  if (!(await confirmed(t("Delete your data?"), loss, t("Delete for good")))) return;
  try {
    await request("POST", "/api/account/forget");
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return void toast(error.message);
  }
  leaveProgress({ unsavedToo: true });
  await leaveDevice({ unsavedToo: true });
  forgetAll();
  location.assign("/");
}

document.querySelector("#forget")?.addEventListener("click", forget);
bindDownload(find("#download", HTMLAnchorElement), () => location.assign("/account"));
