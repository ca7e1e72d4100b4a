// The privacy page, where a guest can delete their data.

import { ApiError, request } from "../../api.js";
import { leaveDevice } from "../../device.js";
import { t } from "../../i18n/messages.js";
import { leaveProgress } from "../../progress.js";
import { confirmed } from "../../ui/confirm.js";
import { find } from "../../ui/dom.js";
import { forgetAll } from "../../ui/storage.js";
import { toast } from "../../ui/toast.js";
import { bindDownload } from "../account/download.js";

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
