// Whatever on the page names the game, which changes without the page being loaded again.

import { find, hide, set, write } from "../components/dom.js";
import { t } from "../i18n/messages.js";
import { boot } from "../server/boot.js";

/** @param {import("../server/protocol.js").Round} round */
export function nameGame({ rules }) {
  const { game, name, open_stock, wastes } = rules;
  const isFrontPage = location.pathname === "/" && game === boot.rules.game;
  // "Play with friends" opens a table with these.
  Object.assign(boot, { view: null, rules });
  if (!isFrontPage) document.title = t("{game} Solitaire · Khufu", { game: name });
  write(".play h1", t("{game} Solitaire", { game: name }));
  write(".game-button span", name);
  write("#help-rules", t("The full rules of {game}, with strategy", { game: name }));
  for (const link of document.querySelectorAll('a[href^="/rules/"]')) set(link, "href", `/rules/${game}`);
  for (const tile of document.querySelectorAll('#games a[href^="/play/"]'))
    set(tile, "aria-current", tile.getAttribute("href") === `/play/${game}` ? "true" : null);
  hide(find("#help-stock", HTMLElement), wastes !== 1 || open_stock);
  hide(find("#help-wastes", HTMLElement), wastes < 2 || open_stock);
  hide(find("#help-open-stock", HTMLElement), !open_stock);
}
