// Where the coach speaks.

import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../components/buttons";
import { preferences, setPreference } from "../../device/preferences";
import { t } from "../../i18n/messages";
import { cards } from "../../play/game";
import { advice, closeCoach } from "./coach";

/** The text, with each drawn card by its name. */
function readOut(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(readOut).join("");
}

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && advice.value && !document.querySelector("dialog:modal")) closeCoach();
});

export function CoachPanel() {
  const given = advice.value;
  const words = useRef<HTMLParagraphElement | null>(null);
  useEffect(() => {
    if (given && !given.busy && words.current)
      cards.announce(t("{title}. {text}", { title: given.title, text: readOut(words.current) }));
  }, [given]);
  return (
    <div class="play-coach" id="coach">
      {given && (
        <section class="coach" aria-labelledby="coach-title" aria-busy={given.busy}>
          <h2 class="eyebrow" id="coach-title">
            {given.title}
          </h2>
          <div class="coach-body">
            <p class="coach-words" ref={words}>
              {given.words}
            </p>
            <div class="coach-actions">
              {given.action && <Button look="small primary" {...given.action} />}
              {given.offerLight && (
                <Button
                  look="small"
                  title={t("Keep answering after every move. Wins then count as helped.")}
                  aria-pressed={preferences.live_verdict}
                  onClick={() => setPreference("live_verdict", !preferences.live_verdict)}
                  icon="eye"
                  label={t("Live light")}
                />
              )}
            </div>
          </div>
          <IconButton look="small quiet" icon="close" label={t("Close the coach")} onClick={closeCoach} />
        </section>
      )}
    </div>
  );
}

export const LightCost = () =>
  preferences.live_verdict && (
    <p class="play-light" id="light-cost">
      {t("Live light is on, so a win counts as helped.")}{" "}
      <Button
        class="link"
        label={t("Turn off")}
        onClick={() => [cards.focus(), setPreference("live_verdict", false)]}
      />
    </p>
  );
