import { hasUnsentResults, ready, unsent, wasSentSinceRequest } from "../device/exchange";
import { t } from "../i18n/messages";
import { toast } from "./toast";

const WAYS_OUT = 'a[href^="/"]:not([download]), [data-start], [data-new-table], [data-deal-again]';

/** For a page of results that the server made. If it lacks some from this device, it is fetched again with them. */
export async function awaitUnsent() {
  let isLeaving = false;
  addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    if (target instanceof Element && target.closest(WAYS_OUT) && !(ctrlKey || metaKey || shiftKey))
      isLeaving = true;
  });
  // A reload would cancel the way to the next page, so it then waits for Back.
  const refresh = () => {
    if (isLeaving) addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    else location.reload();
  };

  await ready;
  if (await hasUnsentResults()) {
    const dismiss = toast(
      t("Your latest games are on their way to the server. They will show here in a moment."),
      {
        sticky: true,
      },
    );
    unsent.subscribe(async () => {
      if (await hasUnsentResults()) return;
      if (isLeaving) dismiss();
      refresh();
    });
  } else if (wasSentSinceRequest()) refresh();
}
