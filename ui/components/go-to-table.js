import { request } from "../server/api.js";
import { attempt } from "./toast.jsx";

let asking = false;

/** Asks the server for a table, once at a time, and goes there. @param {string} url @param {object} [body] */
export async function goToTable(url, body) {
  if (asking) return;
  asking = true;
  const table = await attempt(request("POST", url, body));
  asking = false;
  if (table) location.assign(`/t/${table.code}`);
}
