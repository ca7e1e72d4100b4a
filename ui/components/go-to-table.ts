import { request } from "../server/api";
import { attempt } from "./toast";

let asking = false;

/** Asks the server for a table, once at a time, and goes there. */
export async function goToTable(url: string, body?: object) {
  if (asking) return;
  asking = true;
  const table = await attempt(request("POST", url, body));
  asking = false;
  if (table) location.assign(`/t/${table.code}`);
}
