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
import { preferences } from "../../device/preferences";
import { t } from "../../i18n/messages";
import { boot } from "../../server/boot";
import { shareText } from "./share";
import { offerDeals } from "./starting";
import "./daily.css";
import "./daily-calendar.css";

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
offerDeals();
