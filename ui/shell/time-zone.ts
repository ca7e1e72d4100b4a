// Tells the server the device's time zone, since a day is the player's own calendar day.

import { boot } from "../server/boot";

const COOKIE = "khufu_zone";
const LIFETIME = 400 * 24 * 3600;
const AFTER_THE_DEAL = 1500;

const told = () => document.cookie.split("; ").find((each) => each.startsWith(`${COOKIE}=`));

/** A page of the day is asked for again if it was made for another zone. With cookies refused it stays in UTC. */
function tell() {
  const before = told();
  const ahead = -new Date().getTimezoneOffset();
  const zone = `${Intl.DateTimeFormat().resolvedOptions().timeZone}:${ahead}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is missing over plain HTTP.
  document.cookie = `${COOKIE}=${zone}; Path=/; Max-Age=${LIFETIME}; SameSite=Lax`;
  const isOfTheDay = /^\/(today|daily$)/.test(location.pathname) || boot.circle;
  if (isOfTheDay && told() !== before && (before || ahead)) location.reload();
}

/** Naming the zone takes a slow phone a tenth of a second, so a game that needs no date is dealt first. */
export function tellTimeZone() {
  if (/^\/(play\/|$)/.test(location.pathname)) setTimeout(tell, AFTER_THE_DEAL);
  else tell();
}
