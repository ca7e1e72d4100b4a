// What every page runs. A page imports this first, so that its own styles come after these.

import "./themes.css";
import "./base.css";
import "./controls.css";
import "./dialog.css";
import "./shell.css";
import "./menus.css";
import "../components/cards/card.css";
import { GUEST, owner, progressKey } from "../device/owner.js";
import { onPreferences } from "../device/preferences.js";
import { language, t } from "../i18n/messages.js";
import { boot } from "../server/boot.js";
import "../components/dialog.js";
import { goToTable } from "../components/go-to-table.js";
import { toast } from "../components/toast.js";
import { remember } from "../device/storage.js";
import { bindPreferencesDialog, dropLanguageFromAddress } from "./preferences-dialog.js";
import { showWayBack } from "./way-back.js";

/** Starts a table for friends with the game on this page, and goes there. */
function openTable() {
  const rules = boot.view?.round?.rules ?? boot.rules;
  goToTable("/api/tables", rules ? { game: rules.game, house: rules.house } : {});
}

/** The device may have been lying idle, so this stays until the next tap. The account's pages say it themselves. */
function offerSignIn() {
  if (!boot.was_signed_out || location.pathname.startsWith("/account")) return;
  const action = { label: t("Sign in"), run: () => location.assign("/account") };
  const dismiss = toast(t("You were signed out. Sign in to get back to your games."), {
    action,
    sticky: true,
  });
  addEventListener("click", dismiss, { once: true });
}

/** What an admin has done that concerns this player. With no connection, it waits for a later page. */
function showNotices() {
  import("./admin-notices.js").then(({ show }) => show()).catch(() => {});
}

/** Colours the browser's own bars like the top of the page. */
function tintBrowser() {
  const sky = getComputedStyle(document.documentElement).getPropertyValue("--sky");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
}

/** Plain HTTP and some private windows have no service worker. There, only a page that is open plays on. */
function prepareForNoConnection() {
  if (!boot.reloading)
    navigator.serviceWorker?.register(`/service-worker.js?lang=${language}`).catch(() => {});
  import("../device/device.js").then(
    ({ exchange }) => exchange(),
    () => {},
  );
  if (remember(progressKey(owner)) || remember(progressKey(GUEST)))
    import("../device/progress.js").then(
      async ({ countUnsavedResults, exchangeProgress }) => countUnsavedResults() && exchangeProgress(),
      () => {},
    );
}

/** With an input method, Enter and Escape only settle the word. Safari tells this by 229 alone. @param {KeyboardEvent} event */
function leaveToInputMethod(event) {
  if (!(event.isComposing || event.keyCode === 229) || !["Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("keydown", leaveToInputMethod, { capture: true });
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-new-table]")) openTable();
});

// The address of a deal or a table gets copied for a friend, who has a language of their own.
if (document.querySelector("link[rel=canonical]")?.getAttribute("href") !== location.href)
  dropLanguageFromAddress();
bindPreferencesDialog();
offerSignIn();
if (boot.has_notices) showNotices();
addEventListener("notice", showNotices);
showWayBack();
tintBrowser();
onPreferences(tintBrowser);
addEventListener("load", prepareForNoConnection);
