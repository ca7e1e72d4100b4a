// The page of the ways to race.

import "../../shell/shell.js";
import "../moderation/report.jsx";
import { find } from "../../components/dom.js";
import { goToTable } from "../../components/go-to-table.js";
import { offerPublicName } from "../../components/names.jsx";
import { toast } from "../../components/toast.jsx";
import { savePreferences } from "../../device/preferences.js";
import { reasonOf, request } from "../../server/api.js";
import { writeDates } from "../stats/dates.js";
import "./race.css";

/** @param {HTMLInputElement} choice */
async function chooseListing(choice) {
  try {
    await request("PATCH", "/api/rating", { listed: choice.checked });
    location.reload();
  } catch (error) {
    choice.checked = !choice.checked;
    toast(reasonOf(error));
  }
}

find("#race-now", HTMLElement).addEventListener("click", async () => {
  // A name that has only just been typed or cleared.
  await savePreferences();
  goToTable("/api/race");
});
offerPublicName();
writeDates();
const listed = document.querySelector("[name=listed]");
if (listed instanceof HTMLInputElement) listed.addEventListener("change", () => chooseListing(listed));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
