// Left to itself, a browser would save a refusal as the file, or fail without saying why.

import { toast } from "../../components/toast";
import { ApiError, requestFile } from "../../server/api";

const SAVING_MS = 60_000;

/** For the page's `#download`, if it has one. */
export function bindDownload(onSignedOut: (error: ApiError) => void) {
  const link = document.querySelector("#download");
  if (!(link instanceof HTMLAnchorElement)) return;
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (link.hasAttribute("aria-disabled")) return;
    link.setAttribute("aria-disabled", "true");
    try {
      const href = URL.createObjectURL(await requestFile(link.href));
      Object.assign(document.createElement("a"), { href, download: link.download }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "signed_out") onSignedOut(error);
      else toast(error.message);
    } finally {
      link.removeAttribute("aria-disabled");
    }
  });
}
