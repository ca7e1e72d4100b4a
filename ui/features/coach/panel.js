// Where the coach speaks. Its buttons stay the same elements, so that they keep the focus from step to step.

import { element, find, icon } from "../../components/dom.js";
import { onPreferences, preferences, setPreference } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";

/** @typedef {{action?: {label: string, run: () => unknown}, offerLight?: boolean}} Offers */

/** The text, with each drawn card by its name. @param {Node} node @returns {string} */
function readOut(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.ariaLabel ?? [...node.childNodes].map(readOut).join("");
}

export class Panel {
  #title = element("h2", { class: "eyebrow", id: "coach-title" });
  #words = element("p", { class: "coach-words" });
  #action = element("button", { type: "button", class: "button small primary", onclick: () => this.#run() });
  #light = element(
    "button",
    {
      type: "button",
      class: "button small",
      title: t("Keep answering after every move. Wins then count as helped."),
      onclick: () => setPreference("live_verdict", !preferences.live_verdict),
    },
    icon("eye"),
    t("Live light"),
  );
  #box = element("section", { class: "coach", "aria-labelledby": "coach-title" });
  #host = find("#coach", HTMLElement);
  /** @type {() => unknown} */
  #run = () => {};
  #spoken = "";
  #onToggle;

  /** @param {() => void} onClose @param {(shown: boolean) => void} onToggle */
  constructor(onClose, onToggle) {
    this.#onToggle = onToggle;
    const close = element(
      "button",
      {
        type: "button",
        class: "button small icon-only quiet",
        "aria-label": t("Close the coach"),
        onclick: onClose,
      },
      icon("close"),
    );
    const actions = element("div", { class: "coach-actions" }, this.#action, this.#light);
    const body = element("div", { class: "coach-body" }, this.#words, actions);
    this.#box.append(this.#title, body, close);
    const showLight = () => this.#light.setAttribute("aria-pressed", String(preferences.live_verdict));
    onPreferences(showLight);
    showLight();
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#box.isConnected && !document.querySelector("dialog:modal")) onClose();
    });
  }

  get hasFocus() {
    return this.#box.contains(document.activeElement);
  }

  /** @param {string} title */
  wait(title) {
    const action =
      this.hasFocus && !this.#action.hidden ? { label: this.#action.textContent, run() {} } : undefined;
    this.show(title, [t("Thinking…")], { action });
    this.#box.ariaBusy = "true";
  }

  /**
   * Gives what to tell a screen reader, or null if it says the same as before.
   * @param {string} title @param {(Node | string)[]} words @param {Offers} offers
   */
  show(title, words, { action, offerLight }) {
    this.#title.textContent = title;
    this.#words.replaceChildren(...words);
    this.#action.textContent = action?.label ?? "";
    this.#action.hidden = !action;
    this.#run = action?.run ?? (() => {});
    this.#light.hidden = !offerLight;
    this.#box.ariaBusy = null;
    this.#toggle(true);
    const before = this.#spoken;
    this.#spoken = t("{title}. {text}", { title, text: readOut(this.#words) });
    return this.#spoken === before ? null : this.#spoken;
  }

  hide() {
    this.#toggle(false);
  }

  /** @param {boolean} shown */
  #toggle(shown) {
    if (shown === this.#box.isConnected) return;
    this.#host.replaceChildren(...(shown ? [this.#box] : []));
    this.#host.parentElement?.classList.toggle("has-coach", shown);
    this.#onToggle(shown);
  }
}
