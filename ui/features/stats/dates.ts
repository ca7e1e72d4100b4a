import { language, t } from "../../i18n/messages";

/** The page's language, as it is written in the reader's region if their browser names one: en-GB has 14:05. */
const regional = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
/** With the digits and the calendar of the dates that the server writes. */
export const dateLocale = String(new Intl.Locale(regional, { numberingSystem: "latn", calendar: "gregory" }));

/** Fills each `<time data-at="MS">` in the reader's own time zone, which the server does not know. */
export function writeDates() {
  const today = new Date();
  for (const time of document.querySelectorAll("time")) {
    const then = new Date(Number(time.dataset.at));
    time.dateTime = then.toISOString();
    time.title = then.toLocaleString(dateLocale);
    time.textContent =
      "long" in time.dataset
        ? then.toLocaleDateString(dateLocale, { dateStyle: "long" })
        : brief(then, today);
  }
}

function brief(then: Date, today: Date) {
  if (then.toDateString() === today.toDateString()) {
    return t("Today, {time}", { time: then.toLocaleTimeString(dateLocale, { timeStyle: "short" }) });
  }
  const year = then.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString(dateLocale, { day: "numeric", month: "short", year });
}
