// The page of the daily deal.

import "../../shell/shell";
import "../moderation/report";
import { effect } from "@preact/signals";
import { copyText } from "../../components/clipboard";
import { find } from "../../components/dom";
import { goalInWords } from "../../components/game/goals";
import { offerPublicName } from "../../components/names";
import { awaitUnsent } from "../../components/unsent";
import { keep, recall } from "../../device/owner";
import { preferences, savePreferences } from "../../device/preferences";
import { inTurn, t } from "../../i18n/messages";
import { askSolver, reasonOf, WARMING_UP } from "../../server/api";
import { boot } from "../../server/boot";
import { shareText } from "./share";
import "./daily.css";
import "./daily-calendar.css";

const MINUTE = 60_000;
const midnight = Date.now() + boot.daily.next_in;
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

function countDown() {
  const minutes = Math.ceil((midnight - Date.now()) / MINUTE);
  // Start must never open yesterday's deal, unranked, for someone who meant today's.
  if (minutes <= 0 && boot.daily.day === boot.daily.today && !starting) return location.reload();
  const left = document.querySelector("#daily-next");
  const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  if (left) left.textContent = t("New deals in {hours} h {minutes} min", wait);
}

function bindSharing(result: HTMLTextAreaElement) {
  result.value = shareText(boot.daily, result.dataset.origin ?? "");
  result.rows = result.value.split("\n").length;
  find("#daily-share", HTMLElement).addEventListener("click", () => {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      // Closing the sheet without sharing rejects.
      return navigator.share({ text: result.value }).catch(() => {});
    }
    copyText(result.value, () => result, t("Result copied."), t("Copy the selected text."));
  });
}

/** A medal has its moment the first time that this device shows it. */
function presentMedal() {
  const medal = [...document.querySelectorAll(".medal.is-earned")].at(-1);
  const name = `${medal?.closest("[data-month]")?.getAttribute("data-month")} ${medal?.getAttribute("data-medal")}`;
  const shown = recall("medals") ?? [];
  if (!medal || shown.includes(name)) return;
  keep("medals", [...shown, name]);
  medal.scrollIntoView({ block: "center" });
  medal.classList.add("is-new");
}

for (const button of document.querySelectorAll("button")) {
  if ("start" in button.dataset) button.addEventListener("click", () => start(button));
}
offerPublicName();
effect(() => {
  const name = preferences.public_name || t("Anonymous");
  for (const own of document.querySelectorAll("tr[aria-current] bdi")) own.textContent = name;
});
const result = document.querySelector("textarea");
if (result) bindSharing(result);
if (boot.goal) find("#level-goal", HTMLElement).textContent = goalInWords(boot.goal);
awaitUnsent();
presentMedal();
countDown();
setInterval(countDown, 1000);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
