// The page of the ways to race.

import "../../shell/shell";
import "../moderation/report";
import { goToTable } from "../../components/go-to-table";
import { offerPublicName } from "../../components/names";
import { toast } from "../../components/toast";
import { savePreferences } from "../../device/preferences";
import { reasonOf, request } from "../../server/api";
import { writeDates } from "../stats/dates";
import "./race.css";

async function chooseListing(choice: HTMLInputElement) {
  try {
    await request("PATCH", "/api/rating", { listed: choice.checked });
    location.reload();
  } catch (error) {
    choice.checked = !choice.checked;
    toast(reasonOf(error));
  }
}

async function race(button: HTMLElement) {
  // A name that has only just been typed or cleared.
  await savePreferences();
  goToTable(button, `/api/race?game=${button.dataset.race}`);
}

for (const button of document.querySelectorAll<HTMLElement>("[data-race]"))
  button.addEventListener("click", () => race(button));
offerPublicName();
writeDates();
const listed = document.querySelector("[name=listed]");
if (listed instanceof HTMLInputElement) listed.addEventListener("change", () => chooseListing(listed));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
