// Takes the page's games to the server, and tells the player when they cannot get there.

import { Button, LinkButton } from "../components/buttons";
import { Dialog, showDialog } from "../components/dialog";
import { toast } from "../components/toast";
import { countUnsaved, exchange, isCutOff, keepInStep, store, unsent } from "../device/exchange";
import { t, tn } from "../i18n/messages";
import { reasonOf, requestFile } from "../server/api";
import { boot } from "../server/boot";
import { catchUp, games, loadGradedDeals } from "./dealing";
import { cards, isBegun, isOver, isWinnable, playing, session, shown } from "./game";
import { takeUpLeftovers } from "./leftovers";
import { openWhatCameSince } from "./navigation";

/** One quiet mark, while games wait on this device. */
export function UnsentMark() {
  const { count, cutOff, refusal } = unsent.value;
  if (!refusal && !(cutOff && count)) return null;
  const label = t("Some games are not yet saved to the server");
  const why = (waiting: number) =>
    refusal
      ? t("A game stays on this device, because the server refused it: {reason}", { reason: refusal })
      : tn(
          "{count} game is kept on this device, and will be saved to the server when it can be reached.",
          "{count} games are kept on this device, and will be saved to the server when it can be reached.",
          waiting,
        );
  // Counted afresh, since the last try may be some seconds old.
  const explain = async () => [toast(why(await countUnsaved())), exchange()];
  return (
    <Button
      class="play-unsaved"
      id="unsaved"
      icon="cloud-off"
      aria-label={label}
      title={label}
      onClick={explain}
    />
  );
}

export function startSaving() {
  const warning = t(
    "This browser will not store games. They are saved to the server while you are connected.",
  );
  store.faulty.subscribe(
    (faulty) => faulty && toast(warning, { action: { label: t("Got it"), onClick() {} }, sticky: true }),
  );
  let wasOver = true;
  shown.subscribe((game) => {
    if (game && isOver(game) && !wasOver) playing().stored().catch(reasonOf);
    wasOver = !game || isOver(game);
  });
  prepareDeals();
  takeUpLeftovers().catch(reasonOf).then(keepInStep).then(openWhatCameSince);
}

/** Any game may refuse a move. Only a ranked one has a connection that can fail. */
export function tellTroubles() {
  const troubles = {
    reconnecting: t("Reconnecting… Your moves are kept."),
    busy: t("The server is busy. Your moves are kept."),
  };
  let dismiss = () => {};
  session.subscribe((current) => {
    current?.status.subscribe((status) => {
      dismiss();
      if (status === "reconnecting" || status === "busy") dismiss = toast(troubles[status], { sticky: true });
    });
    current?.on("refused", ({ reason }) => toast(reason));
    current?.on("closed", ({ code, reason }) => {
      if (code === "signed_out") return location.reload();
      const { game, name } = current.round.rules;
      cards.lock(reason);
      showDialog(
        <Dialog id="closed" stays>
          <div class="stack">
            <h2 id="closed-title">{t("This game has closed")}</h2>
            <p id="closed-reason">{reason}</p>
          </div>
          <div class="dialog-actions">
            <LinkButton look="primary" href={`/play/${game}`} label={t("Back to {game}", { game: name })} />
          </div>
        </Dialog>,
      );
    });
  });
}

/** Fetches what later deals need, while the server is there. */
function prepareDeals() {
  const fetched = new Set<string>();
  shown.subscribe((game) => {
    if (!game || game.run?.level || game.puzzle) return;
    const id = game.round.rules.game;
    if (!isCutOff()) catchUp(id);
    // A first visit does without the list until it is played, where a service worker is fetching it anyway.
    if (fetched.has(id) || (navigator.serviceWorker && isWinnable(game.round) && !isBegun(game))) return;
    // Over plain HTTP nothing else keeps the other lists and the search for when the connection has gone.
    for (const each of new Set([id, ...(navigator.serviceWorker ? [] : Object.keys(games))])) {
      fetched.add(each);
      loadGradedDeals(each).catch(reasonOf);
    }
    if (!navigator.serviceWorker) requestFile(boot.files.search).catch(reasonOf);
  });
}
