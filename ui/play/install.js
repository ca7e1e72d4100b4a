// After a few games, asks the browser to keep them, and offers once to put Khufu on the home screen.

import { toast } from "../components/toast.jsx";
import { DEVICE, keep, recall } from "../device/owner.js";
import { t } from "../i18n/messages.js";
import { isBegun, isOver, shown } from "./game.js";

const GAMES_BEFORE = 3;

/** @type {{prompt: () => unknown} | null} */
let installer = null;
addEventListener("beforeinstallprompt", (event) => {
  // The browser's own offer could come in the middle of a game.
  event.preventDefault();
  installer = /** @type {any} */ (event);
});

export function offerInstallInTime() {
  /** The deal that was last seen in play. */
  let inPlay = "";
  let withdraw = () => {};
  shown.subscribe((game) => {
    const justEnded = game?.deal === inPlay && isBegun(game) && isOver(game);
    inPlay = game && !isOver(game) ? game.deal : "";
    if (inPlay) withdraw();
    if (!justEnded || !isSecureContext) return;
    const finished = recall("finished", DEVICE) + 1;
    keep("finished", finished, DEVICE);
    if (finished === GAMES_BEFORE) navigator.storage?.persist();
    if (finished >= GAMES_BEFORE && !recall("install", DEVICE)) withdraw = offer() ?? withdraw;
  });
}

/** Gives the function that withdraws it, or null where there is nothing to offer. */
function offer() {
  // Only iOS says false here, and it lets no page ask.
  const onIos = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
  if (!installer && !onIos) return null;
  keep("install", true, DEVICE);
  if (!installer) {
    const how = t("To keep Khufu for playing without a connection, tap Share, then Add to Home Screen.");
    return toast(how, { sticky: true });
  }
  const action = { label: t("Install"), run: () => installer?.prompt() };
  return toast(t("Khufu plays without a connection. Keep it with your apps?"), { action, sticky: true });
}
