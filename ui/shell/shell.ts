// What every page runs. A page imports this first, so that its own styles come after these.

import "./themes.css";
import "./base.css";
import "./controls.css";
import "./dialog.css";
import "./shell.css";
import "./scenery.css";
import "./menus.css";
import "../components/cards/card.css";
import { effect } from "@preact/signals";
import { h } from "preact";
import { showDialog } from "../components/dialog";
import { ignoreDoubleTaps } from "../components/double-taps";
import { goToTable } from "../components/go-to-table";
import { toast } from "../components/toast";
import { clearOtherAccounts, exchange } from "../device/exchange";
import { preferences, refusal } from "../device/preferences";
import { chapterInPlay } from "../device/rewards";
import { reasonOf } from "../server/api";
import { boot, isEmbedded } from "../server/boot";
import { followOwner } from "./next-person";
import { offerSignIn, offerTable, showNotices } from "./notices";
import { dropLanguageFromAddress, PreferencesDialog } from "./preferences-dialog";
import { tellTimeZone } from "./time-zone";

const FLAGS = ["four_colour", "large_ranks", "left_handed", "hide_score"] as const;
/** An event's players arrive together, often on one Wi-Fi, so they fetch the offline copy at different times. */
const CROWD_INSTALLS_MS = 120_000;

/** Starts a table for friends with the game on this page, and goes there. */
function openTable(button: Element) {
  const rules = boot.view?.round?.rules ?? boot.rules;
  goToTable(button, "/api/tables", rules ? { game: rules.game, house: rules.house } : {});
}

function showPreferences() {
  const root = document.documentElement;
  root.dataset.theme = preferences.theme;
  root.dataset.animation = preferences.animation;
  root.dataset.scenery = String(chapterInPlay.value || preferences.scenery);
  root.dataset.cardBack = String(preferences.card_back);
  root.dataset.textSize = String(preferences.text_size);
  for (const flag of FLAGS) root.toggleAttribute(`data-${flag.replace("_", "-")}`, preferences[flag]);
  // The browser's own bars take the colour of the top of the page.
  const sky = getComputedStyle(root).getPropertyValue("--sky");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
}

/** Plain HTTP and some private windows have no service worker. There, only a page that is open plays on. */
function prepareForNoConnection() {
  const install = () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  const isInCrowd = location.pathname.startsWith("/e/");
  if (!boot.reloading) setTimeout(install, isInCrowd ? Math.random() * CROWD_INSTALLS_MS : 0);
  exchange().then(clearOtherAccounts).catch(reasonOf);
}

/** With an input method, Enter and Escape only settle the word. Safari tells this by 229 alone. */
function leaveToInputMethod(event: KeyboardEvent) {
  if (!(event.isComposing || event.keyCode === 229) || !["Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** All that concerns the player or the site, and so not a frame. */
function joinTheSite() {
  tellTimeZone();
  // The address of a deal or a table gets copied for a friend, who has a language of their own.
  if (document.querySelector("link[rel=canonical]")?.getAttribute("href") !== location.href)
    dropLanguageFromAddress();
  followOwner();
  refusal.subscribe((error) => error && toast(error.message));
  offerSignIn();
  if (boot.has_notices) showNotices();
  addEventListener("notice", showNotices);
  offerTable();
  addEventListener("load", prepareForNoConnection);
}

ignoreDoubleTaps();
addEventListener("keydown", leaveToInputMethod, { capture: true });
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opener = target.closest("[data-new-table]");
  if (opener) openTable(opener);
  if (target.closest("[data-preferences]")) showDialog(h(PreferencesDialog, {}));
});
effect(showPreferences);
if (!isEmbedded) joinTheSite();
