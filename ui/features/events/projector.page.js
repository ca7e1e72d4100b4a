// An event on the big screen: how to join, the clock and the leaders, then the podium. It is sent no card.

import "../../shell/shell.js";
import "./event.css";
import "./projector.css";
import { element, hide, write } from "../../components/dom.js";
import { t } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { nameOf, part, patch } from "../table/parts.js";
import { EventTable } from "./event-table.js";
import { bindOverview } from "./overview.js";
import { PODIUM, placeRow } from "./places.js";
import { playersInWords } from "./words.js";

const table = new EventTable(boot.socket, boot.view);

function show() {
  const { view, round, event, inPlay, places } = table;
  const ranked = round ? places.leaders : [];
  const podium = event.over ? ranked.slice(0, PODIUM).filter(({ score }) => score) : [];
  part("projector").dataset.stage = event.over ? "over" : round ? "rounds" : "lobby";
  hide(part("way-in"), view.locked || event.over);
  hide(part("start"), !table.isHost || inPlay || event.over || !places.players);
  hide(part("players-count"), event.over);
  write("#players-count", playersInWords(places.players));
  patch(
    part("names"),
    (round ? [] : [...places.leaders].reverse()).map((row) =>
      element("li", { "data-member": row.member }, nameOf(row)),
    ),
  );
  patch(
    part("podium"),
    podium.map((row) => placeRow(row)),
  );
  patch(
    part("places"),
    ranked.slice(podium.length).map((row) => placeRow(row)),
  );
}

part("start").addEventListener("click", () => table.start());
table.onNews(show);
bindOverview(table, t("Join an event"));
table.present();
