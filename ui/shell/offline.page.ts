// Shown in place of a page that could not be fetched, at that page's own address.
import "./offline.css";

const RETRY_MS = 2000;

/** Asking for the page again would start its loading over, and on a slow link it would never end. */
let isReturning = false;

async function returnIfBack() {
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (isReturning || !answer?.ok || !answer.headers.has("khufu-release")) return;
  isReturning = true;
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

setInterval(() => document.hidden || returnIfBack(), RETRY_MS);
addEventListener("online", returnIfBack);
