// Asks the server for a table, and goes there.

import { ApiError, request } from "../server/api.js";
import { toast } from "./toast.js";

let asking = false;

/** Once at a time. @param {string} url It answers with the table's `code`. @param {object} [body] */
export async function goToTable(url, body) {
  if (asking) return;
  asking = true;
  try {
    location.assign(`/t/${(await request("POST", url, body)).code}`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  } finally {
    asking = false;
  }
}
