// An event as one of its pages knows it: a table whose only known member is the viewer, and the places.

import { Table } from "../table/table.js";

/** @import { PlacesMessage, Programme, View } from "../../server/protocol.js" */

export class EventTable extends Table {
  /** @type {PlacesMessage} */
  places = { type: "places", players: 0, playing: 0, leaders: [], near: [] };

  /** @param {string} socket @param {View} view */
  constructor(socket, view) {
    super(socket, view);
    this.client.on("places", (places) => {
      this.places = places;
    });
  }

  get event() {
    return /** @type {Programme} */ (this.view.event);
  }

  get inPlay() {
    return this.round !== null && this.round.phase !== "ended";
  }

  /** Calls the listener whenever the view or the places have changed. @param {() => void} listener */
  onNews(listener) {
    this.on("company", listener);
    this.client.on("places", listener);
  }

  start() {
    if (!this.awaits("start")) this.client.command({ type: "start", round: (this.round?.number ?? 0) + 1 });
  }

  /** Whole seconds until a time on the server's clock. @param {number} time */
  secondsTo(time) {
    return Math.max(0, Math.ceil((time - this.client.now()) / 1000));
  }
}
