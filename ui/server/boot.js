/**
 * What the server printed into the page. Each page adds fields of its own.
 * @type {{preferences: import("../device/preferences.js").Preferences, username: string | null, owner: string | null} & Record<string, any>}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");
