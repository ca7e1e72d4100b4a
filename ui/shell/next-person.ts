// Leaves nothing of the last person on the screen, in any tab or behind the Back button.

import { isOwn, isStillHere, leavePage, owner, reloadIfGone } from "../device/owner";

/** A table's or an event's address lets anyone in who has it. */
const AT_A_TABLE = /^\/(t|e)\/(?!new$)/;

export function followOwner() {
  addEventListener("pageshow", ({ persisted }) => persisted && !isStillHere() && location.reload());
  addEventListener("storage", reloadIfGone);
  if (!AT_A_TABLE.test(location.pathname)) return;
  if (isOwn(history.state?.owner ?? owner)) history.replaceState({ ...history.state, owner }, "");
  else leavePage();
}
