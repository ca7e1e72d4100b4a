// Waiting outside a locked table.

import { ApiError, request } from "../../../server/api";

const KNOCK_MS = 2000;

/** Loads the page again as soon as anything but the lock would greet it. */
export function reloadOnceUnlocked(code: string) {
  const knock = async () => {
    try {
      if (!document.hidden && !(await request("GET", `/api/tables/${code}/door`)).locked)
        return location.reload();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "not_found") return location.reload();
    }
    setTimeout(knock, KNOCK_MS);
  };
  setTimeout(knock, KNOCK_MS);
}
