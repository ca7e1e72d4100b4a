// What the page shows for its address. Links to games and to the Journey are followed here, with no server.

import { batch, signal } from "@preact/signals";
import { closeDialog } from "../components/dialog";
import { unlessHeld } from "../components/frames";
import { puzzlePath, resumePath, tryPath } from "../components/links";
import { attempt, toast } from "../components/toast";
import { isCutOff } from "../device/exchange";
import { isUnfinished } from "../device/kept-game";
import { loadLevels } from "../features/journey/levels";
import { loadPuzzles, puzzleFor } from "../features/puzzles/collection";
import { t } from "../i18n/messages";
import { reachServer, reasonOf, WARMING_UP } from "../server/api";
import { boot, isEmbedded } from "../server/boot";
import type { Round } from "../server/protocol";
import { TableSession } from "../session/table-session";
import { isOnlyLookedAt, noteLostAfter, onDevice, pause, play, sessionOf, shown } from "./game";
import { isBetweenGames, type Link, linkIn, type Opening, openingFor } from "./opening";

const ADDRESSES = /^\/(|play\/.*|run\/.*|journey|puzzles|daily\/challenge)$/;
/** A game that takes longer than this to open is said to be on its way. */
const QUIET_MS = 400;

/** What shows while there is no game. */
export const instead = signal<{ kind: "map" } | { kind: "waiting" | "trouble"; text: string }>({
  kind: "waiting",
  text: "",
});

let turn = 0;
let address = "";
let dismiss = () => {};

export const dismissReturn = () => dismiss();

export function offerReturn(left: Pick<Round, "deal"> & { code: string; game: string; ranked?: boolean }) {
  const kept =
    typeof left.deal === "number"
      ? t("Deal {number} is kept for later.", { number: String(left.deal) })
      : t("Your last game is kept for later.");
  const onClick = () => (left.deal === null ? location.assign(`/t/${left.code}`) : goTo(resumePath(left)));
  const text = left.ranked ? t("Today’s deal is waiting, and its clock is running.") : kept;
  const last = shown.peek()?.board.last;
  dismiss();
  const hide = toast(text, { action: { label: t("Go back"), onClick } });
  // It lies over the score on a phone, and whoever plays on has made their choice.
  const stop = shown.subscribe((game) => game?.board.last !== last && game?.board.moves && dismiss());
  dismiss = () => [hide(), stop()];
}

/** Changes the address and nothing else. A frame keeps its own, since no other page could be reloaded in it. */
export function nameAddress(url: string) {
  if (isEmbedded) return;
  history.replaceState(null, "", url);
  address = location.pathname + location.search;
}

/** One game takes another's place in the history. A level, a run and the map have entries of their own. */
export function goTo(url: string) {
  const isGame = (path: string) => /^\/(|play\/.*|t\/.*)$/.test(path);
  const to = new URL(url, location.href);
  // A frame's history is that of the page around it.
  if (isEmbedded) return open(to);
  const replaces = to.href === location.href || (isGame(to.pathname) && isGame(location.pathname));
  history[replaces ? "replaceState" : "pushState"](null, "", to);
  return open();
}

export async function open(at: URL | Location = location) {
  const mine = ++turn;
  const link = linkIn(at);
  nameAddress(location.href.replace(/&again$|#moves=.*/, ""));
  closeDialog();
  dismiss();
  pause();
  const show = (what: typeof instead.value) =>
    mine === turn &&
    batch(() => {
      instead.value = what;
      play(null);
    });
  const slow = setTimeout(() => show({ kind: "waiting", text: t("Dealing…") }), QUIET_MS);
  try {
    await onDevice()?.written;
    const onWait = () => show({ kind: "waiting", text: WARMING_UP });
    const opening =
      link.kind === "map" ? await loadLevels().then(() => null) : await openingFor(link, onWait);
    if (typeof opening?.kept.run?.level === "number") await loadLevels();
    if (opening?.kept.puzzle && link.resume)
      await loadPuzzles().then(() => puzzleFor(opening.kept.puzzle?.id));
    if (mine !== turn) return;
    if (opening) return begin(opening, link);
    nameAddress("/journey");
    show({ kind: "map" });
  } catch (error) {
    show({ kind: "trouble", text: reasonOf(error) });
  } finally {
    clearTimeout(slow);
  }
}

/** The service worker's page opens what this device has. If that is untouched, a game under way elsewhere takes over. */
export async function openWhatCameSince() {
  if (boot.owner || !isOnlyLookedAt() || onDevice()?.puzzle) return;
  const [mine, link] = [turn, linkIn(location)];
  const opening = await openingFor(link, () => {}).catch(() => null);
  if (opening && isUnfinished(opening.kept) && mine === turn && isOnlyLookedAt()) begin(opening);
}

function begin({ kept, displaced, resumed }: Opening, link?: Link) {
  const next = sessionOf(kept);
  if (resumed) next.act({ type: "resume" });
  // A past daily deal has no other address than its code.
  if (kept.puzzle) nameAddress(puzzlePath(kept.puzzle.id));
  else if (link?.resume && !kept.daily) nameAddress(kept.run ? tryPath(kept) : location.pathname);
  play(next, displaced);
  if (link?.moves) noteLostAfter(next, link.moves);
  const left = displaced.find(isUnfinished);
  if (left && !left.run) offerReturn(left);
}

function followLink(event: MouseEvent) {
  const link = event.target instanceof Element && event.target.closest('a[href^="/"]');
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (ADDRESSES.test(link.pathname)) {
    event.preventDefault();
    goTo(link.href);
  } else if (!navigator.serviceWorker?.controller && (isCutOff() || !navigator.onLine)) {
    // The browser's error page would take this one's place, and nothing could bring it back.
    event.preventDefault();
    attempt(reachServer().then(() => location.assign(link.href)));
  }
}

/** Not by a link of this site, a reload or Back. The service worker's page names no owner, and Today needs the server. */
function isArrivingAtHome() {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isFromOutside = visit?.type === "navigate" && !document.referrer.startsWith(`${location.origin}/`);
  return location.pathname === "/" && isFromOutside && Boolean(boot.owner);
}

export async function openFirst() {
  if (isEmbedded) return open();
  if (isArrivingAtHome() && (await isBetweenGames().catch(() => false))) {
    location.replace("/today");
    return new Promise<void>(() => {});
  }
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    if (address === location.pathname + location.search) return;
    if (ADDRESSES.test(location.pathname)) open();
    else location.reload();
  });
  if (!boot.view) return open();
  nameAddress(location.href);
  play(new TableSession(boot.socket, boot.view, unlessHeld));
}
