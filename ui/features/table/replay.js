// Looking back at the last round: a replay or a review of any board.

import { openDialog } from "../../components/dialog.js";
import { element, find } from "../../components/dom.js";
import { Replay } from "../../components/game/replay.js";
import { t } from "../../i18n/messages.js";
import { openReview } from "../coach/open-review.js";
import { part } from "./parts.js";

/** @import { Actions } from "./actions.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @returns {Actions} */
export function bindReplay(table) {
  const dialog = find("#replay", HTMLDialogElement);
  const choice = find("#replay-board", HTMLSelectElement);
  /** @type {Replay | null} */
  let replay = null;

  const clear = () => {
    replay?.destroy();
    replay = null;
  };
  const show = () => {
    const { round } = table;
    clear();
    if (!round?.recap) return;
    const { cards, boards } = round.recap;
    const { moves } = boards.find(({ member }) => member === choice.value) ?? boards[0];
    replay = new Replay(part("replay-host"), { ...round, cards, moves });
  };
  choice.addEventListener("change", show);
  dialog.addEventListener("close", () => dialog.open || clear());

  return {
    review: () => {
      const { round, view } = table;
      if (!round?.recap) return;
      const boards = round.mode === "race" ? boardOptions(table, view.you) : [];
      openReview({ code: view.code, round: round.number, boards });
    },
    replay: (asked) => {
      const { round, view } = table;
      const options = boardOptions(table, asked || view.you);
      choice.replaceChildren(...options);
      choice.hidden = round?.mode !== "race" || options.length < 2;
      openDialog("replay");
      show();
    },
  };
}

/**
 * Best first, so that a watcher gets the winner's.
 * @param {Table} table @param {string | null} chosen
 */
function boardOptions({ round }, chosen) {
  return (round?.recap?.standings ?? []).map((standing) => {
    const values = { name: standing.name, score: standing.score, goal: round?.goal ?? 0 };
    const label = t("{name} · {score} of {goal}", values);
    return element("option", { value: standing.member, selected: standing.member === chosen }, label);
  });
}
