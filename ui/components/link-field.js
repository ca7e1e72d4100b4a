// A link to send to someone, with its buttons, as the macro `link_field` lays them out.

import { t } from "../i18n/messages.js";
import { copyText } from "./clipboard.js";
import { find } from "./dom.js";
import { toast } from "./toast.js";

/** Gives the field. @param {string} id */
export function bindLinkField(id) {
  const link = find(`#${id}`, HTMLInputElement);
  const share = find(`#${id}-share`, HTMLElement);
  const copy = async () => {
    toast((await copyText(link)) ? t("Link copied.") : t("Copy the selected link."));
  };
  link.addEventListener("click", () => link.select());
  find(`#${id}-copy`, HTMLElement).addEventListener("click", copy);
  share.hidden = !navigator.share;
  share.addEventListener("click", () =>
    navigator.share({ url: link.value }).catch((error) => (error.name === "AbortError" ? undefined : copy())),
  );
  return link;
}
