// A button with `data-deal-again`, the address of a past round, starts a game alone with that round's cards.

import { dealPath } from "../../components/links.js";
import { toast } from "../../components/toast.js";
import { ApiError, request } from "../../server/api.js";

let dealing = false;

/** @param {string} roundUrl */
async function dealAgain(roundUrl) {
  if (dealing) return;
  dealing = true;
  try {
    const { round } = await request("GET", roundUrl);
    location.assign(`${dealPath(round)}&again`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  } finally {
    dealing = false;
  }
}

export function bindDealAgain() {
  document.addEventListener("click", ({ target }) => {
    const url =
      target instanceof Element && target.closest("[data-deal-again]")?.getAttribute("data-deal-again");
    if (url) dealAgain(url);
  });
}
