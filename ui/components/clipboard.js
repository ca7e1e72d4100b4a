/**
 * Copies the text in a field. False if it could only be selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {() => unknown} [reveal] Brings the field into sight, if it may not be.
 */
export async function copyText(field, reveal) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard, and only selected text can be copied.
    reveal?.();
    field.select();
    return document.execCommand("copy");
  }
}
