import { useRef, useState } from "preact/hooks";
import { Button, Icon } from "../components/buttons";
import { CardFace } from "../components/cards/text";
import { Dialog } from "../components/dialog";
import { Segmented, Switch } from "../components/fields";
import { Nickname, PublicName } from "../components/names";
import { playSound } from "../components/sound";
import { attempt } from "../components/toast";
import { preferences, setPreference } from "../device/preferences";
import { t } from "../i18n/messages";
import { percent } from "../i18n/numbers";
import { request } from "../server/api";
import { boot } from "../server/boot";
import type { Preferences } from "../server/protocol";
import { RewardChoice } from "./reward-choice";

const TEXT_SIZES = [100, 115, 130] as const;
const SAMPLE_CARDS = ["Ks", "Qh", "Jc", "Td", "As"];

/** The server remembers a link's language for the rest of the visit. */
export function dropLanguageFromAddress() {
  const asked = location.search.slice(1).split("&");
  const rest = asked.filter((part) => !part.startsWith("lang="));
  if (rest.length === asked.length) return;
  const query = rest.length ? `?${rest.join("&")}` : "";
  history.replaceState(history.state, "", location.pathname + query + location.hash);
}

export function PreferencesDialog() {
  const toggle = (name: keyof Preferences, label: string, note?: string) => {
    const onChange = (on: boolean) => {
      setPreference(name, on);
      if (name === "sound") playSound("take");
    };
    return (
      <Switch
        name={name}
        label={label}
        note={note}
        checked={Boolean(preferences[name])}
        onChange={onChange}
      />
    );
  };
  const choice = (name: "counting" | "animation", legend: string, options: Record<string, string>) => (
    <Segmented
      name={name}
      legend={legend}
      options={Object.entries(options)}
      value={preferences[name]}
      onChange={(value: any) => setPreference(name, value)}
    />
  );
  const themes = { night: t("Night"), day: t("Day"), oasis: t("Oasis"), contrast: t("Contrast") };
  return (
    <Dialog id="preferences" title={t("Preferences")}>
      <form class="stack" method="dialog" autocomplete="off">
        <Language />
        <fieldset class="field">
          <legend>{t("Theme")}</legend>
          <div class="theme-choices">
            {Object.entries(themes).map(([theme, label]) => (
              <label>
                <input
                  type="radio"
                  name="theme"
                  value={theme}
                  checked={preferences.theme === theme}
                  onChange={() => setPreference("theme", theme as Preferences["theme"])}
                />
                <span class="swatch" data-theme={theme} />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
        <Segmented
          name="text_size"
          legend={t("Text size")}
          options={TEXT_SIZES.map((size) => [size, percent(size / 100)])}
          value={preferences.text_size}
          onChange={(size) => setPreference("text_size", size)}
        />
        <div class="preference-switches">
          <div class="sample-cards" aria-hidden="true">
            {SAMPLE_CARDS.map((code) => (
              <CardFace code={code} />
            ))}
          </div>
          {toggle("four_colour", t("Four-colour suits"))}
          {toggle("large_ranks", t("Large ranks"))}
          {toggle("light_partners", t("Light up partners"), t("Pick a card and see what makes 13 with it."))}
          {toggle(
            "auto_kings",
            t("Take kings automatically"),
            t("Free kings leave after each of your moves."),
          )}
          {toggle("hide_score", t("Hide score and clock"))}
          {toggle("left_handed", t("Left-handed layout"))}
          {toggle("sound", t("Sound"))}
        </div>
        {choice("counting", t("Keep score in"), {
          usual: t("The game’s way"),
          score: t("Cards"),
          points: t("Points"),
        })}
        {choice("animation", t("Animation"), {
          off: t("Off"),
          slow: t("Slow"),
          normal: t("Normal"),
          fast: t("Fast"),
        })}
        <RewardChoice reward="scenery" legend={t("Scenery")} />
        <RewardChoice reward="card_back" legend={t("Card back")} />
        <Nickname />
        <PublicName id="public-name-preference" />
      </form>
    </Dialog>
  );
}

/** A key moves through the list, and Enter or the button confirms. A tap on a language chooses it at once. */
function Language() {
  const [marked, setMarked] = useState<string>(boot.chosen_language);
  const [confirming, setConfirming] = useState(false);
  const byKey = useRef(false);

  /** Unlike the other preferences this needs the server, which has the words. */
  const choose = async (language: string) => {
    setConfirming(false);
    if (!(await attempt(request("PATCH", "/api/preferences", { language }))))
      return setMarked(boot.chosen_language);
    // Its pages are in the old language, and would stand in for a slow answer. The next page installs another.
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
    dropLanguageFromAddress();
    location.reload();
  };
  const mark = (language: string) => {
    setMarked(language);
    if (byKey.current) setConfirming(language !== boot.chosen_language);
    else choose(language);
    byKey.current = false;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    byKey.current = !["Enter", " ", "Tab"].includes(event.key);
    if (event.key !== "Enter" || !confirming) return;
    event.preventDefault();
    choose(marked);
  };
  return (
    <div class="field">
      <label class="field">
        <span class="language-label">
          <Icon name="globe" />
          {t("Language")}
        </span>
        <select
          name="language"
          value={marked}
          onKeyDown={onKeyDown}
          onPointerDown={() => (byKey.current = false)}
          onChange={(event) => mark(event.currentTarget.value)}
        >
          <option value="">{t("Same as the browser")}</option>
          {boot.languages.map(([code, name]: string[]) => (
            <option value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {confirming && <Button look="primary" onClick={() => choose(marked)} label={t("Use this language")} />}
    </div>
  );
}
