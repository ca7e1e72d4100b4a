// After a few games, asks the browser to keep them, and offers once to put Khufu on the home screen.

import { toast } from "../components/toast.js";
import { remember } from "../device/storage.js";
import { t } from "../i18n/messages.js";

const GAMES_BEFORE = 3;
const FINISHED_KEY = "khufu.finished";
const OFFERED_KEY = "khufu.install";

/** @type {{prompt: () => unknown} | null} */
let installer = null;
addEventListener("beforeinstallprompt", (event) => {
  // The browser's own offer could come in the middle of a game.
  event.preventDefault();
  installer = /** @type {any} */ (event);
});

/** @param {import("./game.js").SoloGame} game */
export function bindInstall(game) {
  let playing = false;
  let withdraw = () => {};
  game.on("deal", () => {
    playing = false;
  });
  game.on("change", () => {
    const justEnded = playing && game.begun && game.board.state !== "playing";
    playing = game.board.state === "playing";
    if (playing) withdraw();
    if (!justEnded || !isSecureContext) return;
    const finished = Number(remember(FINISHED_KEY, String(Number(remember(FINISHED_KEY)) + 1)));
    if (finished === GAMES_BEFORE) navigator.storage?.persist();
    if (finished >= GAMES_BEFORE && !remember(OFFERED_KEY)) withdraw = offer() ?? withdraw;
  });
}

/** Gives the function that withdraws it, or null where there is nothing to offer. */
function offer() {
  // Only iOS says false here, and it lets no page ask.
  const onIos = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
  if (!installer && !onIos) return null;
  remember(OFFERED_KEY, "offered");
  if (!installer) {
    const how = t("To keep Khufu for playing without a connection, tap Share, then Add to Home Screen.");
    return toast(how, { sticky: true });
  }
  const action = { label: t("Install"), run: () => installer?.prompt() };
  return toast(t("Khufu plays without a connection. Keep it with your apps?"), { action, sticky: true });
}
