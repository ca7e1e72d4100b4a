import { useRef, useState } from "preact/hooks";
import { CardFace } from "../components/cards/text.jsx";
import { Dialog } from "../components/dialog.jsx";
import { Segmented, Switch } from "../components/fields.jsx";
import { Icon } from "../components/icon.jsx";
import { Nickname, PublicName } from "../components/names.jsx";
import { playSound } from "../components/sound.js";
import { attempt } from "../components/toast.jsx";
import { preferences, setPreference } from "../device/preferences.js";
import { t } from "../i18n/messages.js";
import { request } from "../server/api.js";
import { boot } from "../server/boot.js";

/** @import { Preferences } from "../device/preferences.js" */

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
  /** @param {keyof Preferences} name @param {string} label @param {string} [note] */
  const toggle = (name, label, note) => {
    const onChange = (/** @type {boolean} */ on) => {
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
  /** @param {"counting" | "animation"} name @param {string} legend @param {Record<string, string>} options */
  const choice = (name, legend, options) => (
    <Segmented
      name={name}
      legend={legend}
      options={Object.entries(options)}
      value={preferences[name]}
      onChange={(/** @type {any} */ value) => setPreference(name, value)}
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
                  onChange={() => setPreference("theme", /** @type {Preferences["theme"]} */ (theme))}
                />
                <span class="swatch" data-theme={theme} />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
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
        <Nickname />
        <PublicName id="public-name-preference" />
      </form>
    </Dialog>
  );
}

/** A key moves through the list, and Enter or the button confirms. A tap on a language chooses it at once. */
function Language() {
  const [marked, setMarked] = useState(/** @type {string} */ (boot.chosen_language));
  const [confirming, setConfirming] = useState(false);
  const byKey = useRef(false);

  /** Unlike the other preferences this needs the server, which has the words. @param {string} language */
  const choose = async (language) => {
    setConfirming(false);
    if (!(await attempt(request("PATCH", "/api/preferences", { language }))))
      return setMarked(boot.chosen_language);
    // Its pages are in the old language, and would stand in for a slow answer. The next page installs another.
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
    dropLanguageFromAddress();
    location.reload();
  };
  /** @param {string} language */
  const mark = (language) => {
    setMarked(language);
    if (byKey.current) setConfirming(language !== boot.chosen_language);
    else choose(language);
    byKey.current = false;
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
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
          onPointerDown={() => {
            byKey.current = false;
          }}
          onChange={(event) => mark(event.currentTarget.value)}
        >
          <option value="">{t("Same as the browser")}</option>
          {boot.languages.map((/** @type {string[]} */ [code, name]) => (
            <option value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {confirming && (
        <button type="button" class="button primary" onClick={() => choose(marked)}>
          {t("Use this language")}
        </button>
      )}
    </div>
  );
}
