import "../../shell/shell";
import { render } from "preact";
import { cardFace } from "../../components/cards/face";
import { InlineCard, withSuits } from "../../components/cards/text";
import "./rules.css";
import "../../components/game/game-tiles.css";

for (const box of document.querySelectorAll("[data-face]")) {
  const code = box.getAttribute("data-face");
  box.querySelector("text")?.remove();
  if (code) box.append(cardFace(code));
}
for (const sentence of document.querySelectorAll("[data-with-suits]")) {
  const text = sentence.textContent ?? "";
  sentence.replaceChildren();
  render(withSuits(text), sentence);
}
for (const box of document.querySelectorAll("[data-inline-card]")) {
  box.replaceChildren();
  render(<InlineCard code={box.getAttribute("data-inline-card") ?? ""} />, box);
}

// On a phone the row of games scrolls, and the current one may start out of sight.
const tabs = document.querySelector(".game-tabs");
const current = tabs?.querySelector("[aria-current]");
if (tabs && current instanceof HTMLElement) {
  tabs.scrollLeft = current.offsetLeft - (tabs.clientWidth - current.offsetWidth) / 2;
}
