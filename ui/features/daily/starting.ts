// The Start buttons of the day's deals, on a page that must not outlive its day.

import { find } from "../../components/dom";
import { savePreferences } from "../../device/preferences";
import { inTurn, t } from "../../i18n/messages";
import { askSolver, reasonOf, WARMING_UP } from "../../server/api";
import { boot } from "../../server/boot";

const MINUTE = 60_000;
let starting = false;

async function start(button: HTMLButtonElement) {
  if (starting) return;
  starting = true;
  const status = find(".daily-status", HTMLElement, button.closest("section") ?? document);
  button.ariaDisabled = "true";
  try {
    await savePreferences();
    const onWait = () => status.replaceChildren(inTurn(WARMING_UP, t("Your clock has not started.")));
    const { url } = await askSolver("/api/daily", { game: button.value, day: boot.daily.day }, { onWait });
    location.assign(url);
  } catch (error) {
    status.textContent = reasonOf(error);
    starting = false;
    button.ariaDisabled = null;
  }
}

function countDown(midnight: number) {
  const minutes = Math.ceil((midnight - Date.now()) / MINUTE);
  // Start must never open yesterday's deal, unranked, for someone who meant today's.
  if (minutes <= 0 && boot.daily.day === boot.daily.today && !starting) return location.reload();
  const left = document.querySelector("#daily-next");
  const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  if (left) left.textContent = t("New deals in {hours} h {minutes} min", wait);
}

export function offerDeals() {
  for (const button of document.querySelectorAll("button")) {
    if ("start" in button.dataset) button.addEventListener("click", () => start(button));
  }
  const midnight = Date.now() + boot.daily.next_in;
  countDown(midnight);
  setInterval(() => countDown(midnight), 1000);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
