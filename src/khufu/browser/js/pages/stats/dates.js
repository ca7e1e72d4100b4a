/** Fills each `<time data-at="MS">` in the reader's own time zone, which the server does not know. */
export function writeDates() {
  const today = new Date();
  for (const time of document.querySelectorAll("time")) {
    const then = new Date(Number(time.dataset.at));
    time.dateTime = then.toISOString();
    time.title = then.toLocaleString();
    time.textContent =
      "long" in time.dataset ? then.toLocaleDateString([], { dateStyle: "long" }) : brief(then, today);
  }
}

/** @param {Date} then @param {Date} today */
function brief(then, today) {
  if (then.toDateString() === today.toDateString()) {
    return `Today, ${then.toLocaleTimeString([], { timeStyle: "short" })}`;
  }
  const year = then.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString([], { day: "numeric", month: "short", year });
}
