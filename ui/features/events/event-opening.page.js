// Opens a new event, or takes one over with the key in its host link, and goes to its page.

import "../../shell/shell.js";
import { find } from "../../components/dom.js";
import { ApiError, request } from "../../server/api.js";
import { boot } from "../../server/boot.js";

const button = find("#host", HTMLButtonElement);
const error = find("#host-error", HTMLElement);

async function host() {
  button.disabled = true;
  try {
    const { code } = await (boot.code
      ? request("POST", `/api/events/${encodeURIComponent(boot.code)}/host`, { key: location.hash.slice(1) })
      : request("POST", "/api/events"));
    location.replace(`/e/${code}`);
  } catch (refusal) {
    if (!(refusal instanceof ApiError)) throw refusal;
    error.hidden = button.disabled = false;
    error.textContent = refusal.message;
  }
}

button.addEventListener("click", host);
// Whoever comes from a page of this site has just tapped "Host an event".
if (!boot.code && document.referrer.startsWith(`${location.origin}/`)) host();
