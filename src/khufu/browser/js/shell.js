// What every page runs.
import { boot } from "./boot.js";
import { language, t } from "./i18n/messages.js";
import { GUEST, owner, progressKey } from "./player.js";
import { onPreferences } from "./preferences.js";
import "./ui/dialog.js";
import { goToTable } from "./ui/go-to-table.js";
import { bindPreferencesDialog, dropLanguageFromAddress } from "./ui/preferences-dialog.js";
import { remember } from "./ui/storage.js";
import { toast } from "./ui/toast.js";
import { showWayBack } from "./ui/way-back.js";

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
  import("./ui/admin-notices.js").then(({ show }) => show()).catch(() => {});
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
  import("./device.js").then(
    ({ exchange }) => exchange(),
    () => {},
  );
  if (remember(progressKey(owner)) || remember(progressKey(GUEST)))
    import("./progress.js").then(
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
