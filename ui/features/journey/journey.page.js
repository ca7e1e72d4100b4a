// The Journey, the daily challenge and runs. One page shows what its address names, so that it needs no server.

import "../../shell/shell.js";
import "../../board/board.css";
import "../../components/game/counter.css";
import "../../play/play.css";
import "../../board/celebration.css";
import "../../components/game/replay.css";
import "../../components/game/awards.css";
import "./journey.css";
import { openDialog } from "../../components/dialog.js";
import { find, hide, set, write } from "../../components/dom.js";
import { toast } from "../../components/toast.js";
import { isStillHere } from "../../device/owner.js";
import { countUnsavedResults, exchangeProgress, keepBest, progress } from "../../device/progress.js";
import { houseIn, isSameHouse, withHouse } from "../../engine/house.js";
import { t } from "../../i18n/messages.js";
import { request } from "../../server/api.js";
import { boot } from "../../server/boot.js";
import { askSolver, reasonOf, WARMING_UP } from "../coach/ask.js";
import { Attempt } from "./attempt.js";
import { levels, loadLevels, standing } from "./levels.js";
import { drawMap, scrollToNextLevel } from "./map.js";
import { Playing } from "./playing.js";

const RETRY_MS = 10_000;
const TITLE = document.title;

const playing = new Playing({ go, onResult: exchange });
let retry = 0;

/** @param {string} address */
function go(address) {
  history.pushState(null, "", address);
  return open();
}

/** @param {"map" | "run" | "waiting"} shown */
function showPart(shown) {
  playing.stop();
  for (const id of ["map", "run", "waiting"]) hide(find(`#${id}`, HTMLElement), id !== shown);
  hide(find("#way-out", HTMLElement), shown !== "run");
  set(find("#notices", HTMLElement), "data-notices", shown === "run" ? "" : null);
  document.body.className = shown === "run" ? "play-page" : "text-page";
  scrollTo(0, 0);
}

function showMap() {
  history.replaceState(null, "", "/journey");
  document.title = TITLE;
  showPart("map");
  drawMap(go);
  scrollToNextLevel();
}

/** @param {Attempt} attempt @param {boolean} isNew Whether it brings something that needs explaining. */
function play(attempt, isNew) {
  showPart("run");
  playing.start(attempt);
  if (!isNew || attempt.run.moves) return;
  const about = find("#about", HTMLElement);
  about.classList.add("is-introducing");
  about.addEventListener("close", () => about.classList.remove("is-introducing"), { once: true });
  openDialog("about");
}

/** @param {number} number */
function openLevel(number) {
  const [level, before] = [levels[number - 1], levels[number - 2]];
  if (!level || number > standing().lastOpen) {
    showMap();
    if (level) toast(t("That level is further up the river. You can skip two at a time."));
    return;
  }
  const isKnown = level.chapter === before?.chapter && level.game === before.game;
  play(
    Attempt.atLevel(level),
    !(isKnown && isSameHouse(level.house, before.house)) && !progress().levels[number],
  );
}

/** @param {string | null} day */
async function openChallenge(day) {
  showPart("waiting");
  const say = (/** @type {string} */ words) => write("#waiting p", words);
  say(t("Dealing…"));
  const answer = await askSolver("/api/daily/challenge", { day }, { onWait: () => say(WARMING_UP) }).catch(
    reasonOf,
  );
  if (answer.level) play(Attempt.atLevel(answer.level), true);
  else say(answer);
}

/** @param {string} game @param {URLSearchParams} query */
async function openRun(game, query) {
  const setup = Object.hasOwn(boot.games, game) && withHouse(boot.games[game], houseIn(query));
  if (!setup) return showMap();
  // Not awaited: the best from other devices counts from the next run on.
  request("GET", "/api/runs").then(({ runs }) => runs.forEach(keepBest), reasonOf);
  try {
    const attempt = await Attempt.atRun(setup);
    play(attempt, !attempt.best);
  } catch (error) {
    showMap();
    toast(reasonOf(error));
  }
}

function open() {
  const [, first, second] = location.pathname.split("/");
  const query = new URLSearchParams(location.search);
  if (first === "run") return openRun(second, query);
  return first === "daily" ? openChallenge(query.get("day")) : openLevel(Number(query.get("level")));
}

async function exchange() {
  clearTimeout(retry);
  const reached = await exchangeProgress();
  hide(find("#unsaved", HTMLElement), !countUnsavedResults());
  if (!reached && countUnsavedResults()) retry = setTimeout(exchange, RETRY_MS);
  if (reached && !find("#map", HTMLElement).hidden) drawMap(go);
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="/journey"]');
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  go(link.href);
});

loadLevels().then(
  async () => {
    // A level that was reached on another device is open here too.
    if (Number(new URLSearchParams(location.search).get("level")) > standing().lastOpen)
      await exchangeProgress();
    await open();
    addEventListener("popstate", open);
    addEventListener("online", exchange);
    addEventListener("storage", () => isStillHere() || location.reload());
    document.addEventListener("visibilitychange", () => document.hidden || exchange());
    const before = standing().next;
    await exchange();
    if (!playing.attempt && standing().next !== before) scrollToNextLevel();
  },
  (error) => toast(reasonOf(error), { sticky: true }),
);
