/**
 * Copies the text in a field, which must be in sight. False if it could only be selected.
 * @param {HTMLInputElement} field
 */
export async function copyText(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard, and only selected text can be copied.
    field.select();
    return document.execCommand("copy");
  }
}
