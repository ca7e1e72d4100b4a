import { hasUnsentResults, ready, unsent, wasSentSinceRequest } from "../device/exchange";
import { t } from "../i18n/messages";
import { toast } from "./toast";

/** For a page of results that the server made. If it lacks some from this device, it is fetched again with them. */
export async function awaitUnsent() {
  await ready;
  if (await hasUnsentResults()) {
    toast(t("Your latest games are on their way to the server. They will show here in a moment."), {
      sticky: true,
    });
    unsent.subscribe(async () => (await hasUnsentResults()) || location.reload());
  } else if (wasSentSinceRequest()) location.reload();
}
