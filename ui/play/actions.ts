// What the buttons and keys of the play screen do.

import { signal } from "@preact/signals";
import { confirmed } from "../components/dialog";
import { attempt, toast } from "../components/toast";
import { exchange, isCutOff } from "../device/exchange";
import { DEVICE, keep, recall } from "../device/owner";
import { preferences } from "../device/preferences";
import { offerChallenge } from "../features/racing/challenge";
import { t } from "../i18n/messages";
import { isOutdated } from "../server/api";
import { boot } from "../server/boot";
import type { House } from "../server/protocol";
import type { Action } from "../session/session";
import { chooseDeal, setupOf } from "./dealing";
import { isBegun, playing, replaceWith } from "./game";
import { nameAddress, offerReturn } from "./navigation";
import { dealt } from "./opening";

export const isCounting = signal(Boolean(recall("counter", DEVICE)));

let dealing = false;

/**
 * Deals again, once at a time, and sets this game aside. Gives the reason if it could not.
 * The house rules are the player's own, since this game's may have come with a link.
 */
export async function dealAgain(wishes?: { deal?: number | string | null; house?: House }) {
  const left = playing();
  const { deal, ranked, rules } = left.round;
  const { game } = rules;
  const house = wishes?.house ?? preferences.house_rules[game] ?? {};
  const setup = setupOf({ game, house });
  if (!setup) return t("These house rules cannot be used together.");
  if (dealing) return null;
  dealing = true;
  const choosing = wishes?.deal ? Promise.resolve({ deal: wishes.deal }) : chooseDeal(setup.rules);
  // Once the new cards show, New deal must work again, however long the device takes to store them.
  const chosen = await choosing.finally(() => (dealing = false));
  if (left !== playing()) return null;
  nameAddress(`/play/${game}`);
  await replaceWith(dealt({ game, house, ...chosen, activeAt: Date.now() }));
  if (left.board.state === "playing" && (isBegun(left) || ranked))
    offerReturn({ code: left.code, game, deal, ranked });
  // Between two games is the time to take up a new release.
  else if (isOutdated() && !wishes)
    exchange().then(() => isCutOff() || isBegun(playing()) || location.reload());
  return null;
}

export const newDeal = () => dealAgain().then((reason) => reason && toast(reason));

export const may = (type: Action["type"]) => playing().allows({ type });
export const undo = () => playing().undo();
export const redo = () => playing().redo();

export function restart() {
  if (playing().act({ type: "restart" }))
    toast(t("Back at the start. Redo, under More, brings your moves back."));
}

export async function giveUp() {
  const { round, board } = playing();
  const cost = boot.public_leaderboards
    ? t("This is your ranked attempt, and your score so far goes on the leaderboard.")
    : t("This is your ranked attempt, and your score so far counts.");
  if (!round.ranked || board.stuck || (await confirmed(t("Give up today’s deal?"), cost, t("Give up"))))
    playing().act({ type: "give_up" });
}

export const challenge = () =>
  attempt(async () => {
    const game = playing();
    await game.stored();
    await offerChallenge(game.code, 1);
  });

export function toggleCounter() {
  isCounting.value = !isCounting.value;
  keep("counter", isCounting.value, DEVICE);
}
