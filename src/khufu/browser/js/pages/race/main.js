// The page of the ways to race.

import { ApiError, request } from "../../api.js";
import { find } from "../../ui/dom.js";
import { goToTable } from "../../ui/go-to-table.js";
import { toast } from "../../ui/toast.js";

/** @param {HTMLInputElement} choice */
async function chooseListing(choice) {
  try {
    await request("PATCH", "/api/rating", { listed: choice.checked });
    location.reload();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    choice.checked = !choice.checked;
    toast(error.message);
  }
}

find("#race-now", HTMLElement).addEventListener("click", () => goToTable("/api/race"));
const listed = document.querySelector("[name=listed]");
if (listed instanceof HTMLInputElement) listed.addEventListener("change", () => chooseListing(listed));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
