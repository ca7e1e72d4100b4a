// A button with `data-deal-again`, the address of a past round, starts a game alone with that round's cards.

import { dealPath } from "../../components/links";
import { attempt } from "../../components/toast";
import { request } from "../../server/api";

let dealing = false;

document.addEventListener("click", async ({ target }) => {
  const url =
    target instanceof Element && target.closest("[data-deal-again]")?.getAttribute("data-deal-again");
  if (!url || dealing) return;
  dealing = true;
  const answer = await attempt(request("GET", url));
  dealing = false;
  if (answer) location.assign(`${dealPath(answer.round)}&again`);
});
