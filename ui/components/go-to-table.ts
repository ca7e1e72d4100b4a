import { request } from "../server/api";
import { attempt } from "./toast";

let pressed: Element | null = null;

function release() {
  pressed?.removeAttribute("aria-disabled");
  pressed = null;
}
addEventListener("pageshow", release);

/** Asks the server for a table, once at a time, and goes there. The button stays dimmed on the way. */
export async function goToTable(button: Element, url: string, body?: object) {
  if (pressed) return;
  pressed = button;
  button.setAttribute("aria-disabled", "true");
  const table = await attempt(request("POST", url, body));
  if (table) location.assign(`/t/${table.code}`);
  else release();
}
