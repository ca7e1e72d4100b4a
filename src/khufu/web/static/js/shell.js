// What every page runs.
import { ApiError, request } from "./api.js";
import { boot } from "./boot.js";
import "./ui/dialog.js";
import { bindPreferencesDialog } from "./ui/preferences-dialog.js";
import { toast } from "./ui/toast.js";

let openingTable = false;

/** Starts a table for friends with the game on this page, and goes there. */
async function openTable() {
  if (openingTable) return;
  openingTable = true;
  const rules = boot.view?.round?.rules ?? boot.rules;
  try {
    const { code } = await request(
      "POST",
      "/api/tables",
      rules ? { game: rules.game, house: rules.house } : {},
    );
    location.assign(`/t/${code}`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  } finally {
    openingTable = false;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-new-table]")) openTable();
});

bindPreferencesDialog();
