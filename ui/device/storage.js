/**
 * What this device has kept under a key, after keeping `value` if one is given.
 * Null where the browser refuses storage.
 * @param {string} key @param {string} [value]
 */
export function remember(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function forgetAll() {
  try {
    localStorage.clear();
  } catch {
    // Then nothing was kept.
  }
}
