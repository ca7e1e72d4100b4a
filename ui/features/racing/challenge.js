// The dialog with a link to a finished board, for a friend to beat.

import { openDialog } from "../../components/dialog.js";
import { find } from "../../components/dom.js";
import { bindLinkField } from "../../components/link-field.js";
import { toast } from "../../components/toast.js";
import { preferences, setPreference } from "../../device/preferences.js";
import { ApiError, request } from "../../server/api.js";

const link = bindLinkField("challenge-link");
const name = find("#challenge-name", HTMLInputElement);
name.addEventListener("change", () => setPreference("nickname", name.value.trim()));

/** @param {string} code The table's. @param {number} round @param {Promise<unknown>} [stored] */
export async function offerChallenge(code, round, stored) {
  try {
    await stored;
    link.value = (await request("POST", `/api/tables/${code}/rounds/${round}/challenge`)).url;
    name.value = preferences.nickname;
    openDialog("challenge");
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  }
}
