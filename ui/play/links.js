// Links that lead to a game are followed on the page itself, which needs no server.

import { toast } from "../components/toast.js";
import { isCutOff } from "../device/device.js";
import { reasonOf } from "../features/coach/ask.js";
import { reachServer } from "../server/api.js";
import { goTo } from "./actions.js";

/** @param {import("./game.js").SoloGame} game */
export function bindLinks(game) {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="/"]');
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.pathname === "/" || link.pathname.startsWith("/play/")) {
      event.preventDefault();
      link.closest("dialog")?.close();
      goTo(game, link.href);
    } else if (!navigator.serviceWorker?.controller && (isCutOff() || !navigator.onLine)) {
      // The browser's error page would take this one's place, and nothing could bring it back.
      event.preventDefault();
      reachServer().then(
        () => location.assign(link.href),
        (error) => toast(reasonOf(error)),
      );
    }
  });
}
