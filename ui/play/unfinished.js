// The list of games that can be gone back to: first those on this device, then the server's.

import { element, find } from "../components/dom.js";
import { resumePath } from "../components/links.js";
import { store } from "../device/device.js";
import { isUnfinished, sendingOf } from "../device/kept-game.js";
import { owner } from "../device/owner.js";
import { reasonOf } from "../features/coach/ask.js";
import { t } from "../i18n/messages.js";
import { request } from "../server/api.js";
import { boot } from "../server/boot.js";

/** @typedef {Pick<import("../server/protocol.js").GameLog, "code" | "game" | "house" | "deal" | "score" | "goal">} Unfinished */

/** @param {string} playing The code of the game on the board. */
export async function listUnfinished(playing) {
  const section = find("#unfinished", HTMLElement);
  const places = /** @type {const} */ (["current", "aside", "done"]);
  const kept = (await Promise.all(places.map((place) => store.list(owner, { place })))).flat();
  kept.sort((a, b) => b.activeAt - a.activeAt);
  /** @param {Unfinished[]} games @param {Node[]} last */
  const show = (games, ...last) => {
    const rows = games.filter(({ code, game }) => code !== playing && game in boot.games).map(unfinishedRow);
    find(".menu-list", HTMLElement, section).replaceChildren(...rows, ...last);
    section.hidden = !rows.length;
  };
  show(kept.filter(isUnfinished));

  // Of these the device knows better. Of the others the server does, since they may have ended elsewhere.
  const unsaved = kept.filter((game) => sendingOf(game) !== "saved");
  const known = new Set(unsaved.map(({ code }) => code));
  /** @param {Unfinished[]} above @param {number} skip */
  const showPage = async (above, skip) => {
    try {
      /** @type {{games: Unfinished[], next: number | null}} */
      const { games, next } = await request("GET", `/api/games/unfinished?skip=${skip}`);
      const all = [...above, ...games.filter(({ code }) => !known.has(code))];
      const onclick = () => showPage(all, next ?? 0);
      show(all, ...(next ? [element("button", { type: "button", onclick }, t("Show older games"))] : []));
    } catch (error) {
      reasonOf(error);
      show(
        kept.filter(isUnfinished),
        element("p", { class: "muted" }, t("Only the games on this device are listed.")),
      );
    }
  };
  await showPage(unsaved.filter(isUnfinished), 0);
}

/** @param {Unfinished} game */
function unfinishedRow({ code, game, house, deal, score, goal }) {
  const details = [
    typeof deal === "number" && t("deal {number}", { number: String(deal) }),
    Object.keys(house).length && t("house rules"),
  ];
  return element(
    "a",
    { href: resumePath({ game, code }) },
    element(
      "span",
      {},
      element("b", {}, boot.games[game].rules.name),
      " ",
      element("small", {}, details.filter(Boolean).join(" · ")),
    ),
    element("span", { class: "badge" }, t("{score} of {goal}", { score, goal })),
  );
}
