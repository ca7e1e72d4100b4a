// After a few games, asks the browser to keep them, and offers once to put Khufu on the home screen.

import { toast } from "../components/toast";
import { countUnsaved, exchange } from "../device/exchange";
import { DEVICE, GUEST, keep, owner, recall } from "../device/owner";
import { inTurn, t } from "../i18n/messages";
import { reasonOf } from "../server/api";
import { isBegun, isOver, playing, shown } from "./game";

const GAMES_BEFORE = 3;

let installer: { prompt: () => unknown } | null = null;
addEventListener("beforeinstallprompt", (event) => {
  // The browser's own offer could come in the middle of a game.
  event.preventDefault();
  installer = event as any;
});

export function offerInstallInTime() {
  /** The deal that was last seen in play. */
  let inPlay = "";
  let withdraw = () => {};
  shown.subscribe(async (game) => {
    const justEnded = game?.deal === inPlay && isBegun(game) && isOver(game);
    inPlay = game && !isOver(game) ? game.deal : "";
    if (inPlay) withdraw();
    if (!justEnded || !isSecureContext) return;
    const finished = recall("finished", DEVICE) + 1;
    keep("finished", finished, DEVICE);
    if (finished === GAMES_BEFORE) navigator.storage?.persist();
    if (finished < GAMES_BEFORE || recall("install", DEVICE)) return;
    if (installer || ((await iosLeavesNothing()) && !inPlay)) withdraw = offer();
  });
}

/** From iOS 17.2 an installed app starts with a copy of the cookies. An iPad gives only Safari's version. */
function copiesCookies() {
  const { userAgent } = navigator;
  const [, major, minor] = /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? /OS (\d+)_(\d+)/.exec(userAgent) ?? [];
  return Number(major) * 100 + Number(minor) >= 1702;
}

/** An app there has storage of its own, so it gets only what the server has, and only if it can ask as this player. */
async function iosLeavesNothing() {
  // Only iOS says false here, and it lets no page ask.
  const onIos = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
  if (!onIos || (owner === GUEST && !copiesCookies())) return false;
  await playing().stored().catch(reasonOf);
  await exchange();
  return !(await countUnsaved());
}

/** Gives the function that withdraws it. */
function offer() {
  keep("install", true, DEVICE);
  if (!installer) {
    const how = t("To keep Khufu for playing without a connection, tap Share, then Add to Home Screen.");
    return toast(copiesCookies() ? how : inTurn(how, t("Sign in there to find your games.")), {
      sticky: true,
    });
  }
  const action = { label: t("Install"), onClick: () => installer?.prompt() };
  return toast(t("Khufu plays without a connection. Keep it with your apps?"), { action, sticky: true });
}
