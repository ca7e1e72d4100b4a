// Rows of places, for a list or a podium.

import { formatTime } from "../../components/clock.js";
import { element } from "../../components/dom.js";
import { t } from "../../i18n/messages.js";
import { ordinal } from "../../i18n/numbers.js";
import { nameOf } from "../table/parts.js";

/** @import { Place } from "../../server/protocol.js" */

export const PODIUM = 3;

/** Nobody has a place before they have scored. @param {Place} row @param {string | null} [you] */
export function placeRow({ member, name, place, score, ms }, you) {
  const row = element(
    "li",
    { "data-member": member, "data-place": score ? place : null, "aria-current": member === you && "true" },
    element("span", { class: "place-number" }, score ? ordinal(place) : "–"),
    " ",
    nameOf({ name }),
    " ",
    element("small", { class: "place-time", title: t("Time") }, formatTime(ms)),
    " ",
    element("b", { class: "place-score", title: t("Cards") }, score),
  );
  row.style.setProperty("--longest-word", String(Math.max(...name.split(" ").map((word) => word.length))));
  return row;
}
