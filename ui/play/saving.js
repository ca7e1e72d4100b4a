// Takes the page's games to the server, and shows one quiet mark while some cannot get there.

import { find, hide } from "../components/dom.js";
import { toast } from "../components/toast.js";
import { loadGradedDeals, notePlayed } from "../device/dealing.js";
import { countUnsaved, exchange, isCutOff, keepInStep, onExchange, store } from "../device/device.js";
import { isStillHere, owner } from "../device/owner.js";
import { reasonOf } from "../features/coach/ask.js";
import { t, tn } from "../i18n/messages.js";
import { request } from "../server/api.js";
import { takeUpLeftovers } from "./leftovers.js";

/** @param {import("./game.js").SoloGame} game */
export function bindSaving(game) {
  const mark = find("#unsaved", HTMLButtonElement);
  const refused = async () => (await store.list(owner, { sending: "refused" }, 1))[0];
  onExchange(async () => hide(mark, !(await refused()) && !(isCutOff() && (await countUnsaved()))));
  mark.addEventListener("click", async () => {
    const reason = (await refused())?.refusal;
    const waiting = tn(
      "{count} game is kept on this device, and will be saved to the server when it can be reached.",
      "{count} games are kept on this device, and will be saved to the server when it can be reached.",
      await countUnsaved(),
    );
    toast(
      reason
        ? t("A game stays on this device, because the server refused it: {reason}", { reason })
        : waiting,
    );
    exchange();
  });

  store.whenFaulty.then(() =>
    toast(t("This browser will not store games. They are saved to the server while you are connected."), {
      action: { label: t("Got it"), run() {} },
      sticky: true,
    }),
  );
  for (const type of ["storage", "pageshow"])
    addEventListener(type, () => isStillHere() || location.reload());

  let over = true;
  game.on("change", () => {
    if (!over && game.board.state !== "playing") game.stored().catch(reasonOf);
    over = game.board.state !== "playing";
  });
  prepareDeals(game);
  takeUpLeftovers(game).catch(reasonOf).then(keepInStep);
}

/** Fetches what later deals need, while the server is there. @param {import("./game.js").SoloGame} game */
function prepareDeals(game) {
  let fetched = false;
  game.on("change", () => {
    // A first visit does without the list until it is played, where a service worker is fetching it anyway.
    if (fetched || (navigator.serviceWorker && game.winnable && !game.begun)) return;
    fetched = true;
    loadGradedDeals().then(() => game.refresh(), reasonOf);
  });
  const asked = new Set();
  game.on("deal", () => {
    const id = game.round.rules.game;
    if (asked.has(id) || isCutOff()) return;
    asked.add(id);
    request("GET", `/api/deals/played?game=${id}`).then(({ deals }) => notePlayed(id, deals), reasonOf);
  });
}
