import { t } from "../i18n/messages";
import { toast } from "./toast";

/** Brings the text into sight in a field. */
type Field = () => HTMLInputElement | HTMLTextAreaElement;

/** Copies a text, and says that it is `copied`, or else that it could only be `selected`. */
export async function copyText(text: string, field: Field, copied: string, selected: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    // Over plain HTTP there is no clipboard, and only selected text can be copied.
    field().select();
    toast(document.execCommand("copy") ? copied : selected);
  }
}

export const copyLink = (url: string, field: Field) =>
  copyText(url, field, t("Link copied."), t("Copy the selected link."));
