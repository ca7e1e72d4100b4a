// Shown in place of a page that could not be fetched, at that page's own address.
import "./offline.css";

const RETRY_MS = 2000;

async function returnIfBack() {
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (!answer?.ok || !answer.headers.has("khufu-release")) return;
  if (location.pathname === "/offline") location.replace("/");
  else location.reload();
}

setInterval(() => document.hidden || returnIfBack(), RETRY_MS);
addEventListener("online", returnIfBack);
