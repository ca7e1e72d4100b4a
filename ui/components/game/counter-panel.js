// The card counter beside a player's own board. Whether it is open belongs to the device.

import { remember } from "../../device/storage.js";
import { inTurn, t } from "../../i18n/messages.js";
import { find, write } from "../dom.js";
import { Counter } from "./counter.js";

const KEY = "khufu.counter";

/** @param {import("./game-board.js").GameBoard} board */
export function bindCounter(board) {
  const host = find("#counter", HTMLElement);
  const counter = new Counter(host);
  const refresh = () => host.hidden || !board.position || counter.show(board.position);
  const setOpen = (/** @type {boolean} */ open) => {
    host.hidden = !open;
    host.parentElement?.classList.toggle("has-counter", open);
    write('[data-action="count"] span', open ? t("Hide the card counter") : t("Show the card counter"));
    refresh();
  };
  setOpen(remember(KEY) === "true");
  const toggle = () => {
    setOpen(Boolean(host.hidden));
    remember(KEY, String(!host.hidden));
    board.announce(host.hidden ? t("Counter closed.") : inTurn(t("Counter open."), counter.odds));
  };
  return { refresh, toggle };
}
