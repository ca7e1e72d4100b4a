// Tells the server the device's time zone, since a day is the player's own calendar day.

const COOKIE = "khufu_zone";
const LIFETIME = 400 * 24 * 3600;

const told = () => document.cookie.split("; ").find((each) => each.startsWith(`${COOKIE}=`));

/** The daily page is asked for again if it was made for another zone. With cookies refused it stays in UTC. */
export function tellTimeZone() {
  const before = told();
  const ahead = -new Date().getTimezoneOffset();
  const zone = `${Intl.DateTimeFormat().resolvedOptions().timeZone}:${ahead}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is missing over plain HTTP.
  document.cookie = `${COOKIE}=${zone}; Path=/; Max-Age=${LIFETIME}; SameSite=Lax`;
  if (location.pathname === "/daily" && told() !== before && (before || ahead)) location.reload();
}
