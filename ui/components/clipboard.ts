/** Copies a text. False if it could only be selected. @param field Brings it into sight in a field. */
export async function copyText(text: string, field: () => HTMLInputElement | HTMLTextAreaElement) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard, and only selected text can be copied.
    field().select();
    return document.execCommand("copy");
  }
}
