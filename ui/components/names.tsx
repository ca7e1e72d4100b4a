// The fields for a player's own names. Each says who will see what is typed into it.

import { render } from "preact";
import { preferences, refusal, setPreference } from "../device/preferences";
import { t } from "../i18n/messages";
import { boot } from "../server/boot";

type Props = preact.ComponentProps<"input"> & { label: string; note: string; onName: (name: string) => void };

export const NameField = ({ label, note, onName, ...input }: Props) => (
  <div class="field">
    <label for={input.id}>{label}</label>
    <input
      type="text"
      maxLength={24}
      autocomplete="off"
      enterkeyhint="done"
      dir="auto"
      aria-describedby={`${input.id}-note`}
      onChange={(event) => onName(event.currentTarget.value.trim())}
      {...input}
    />
    <small id={`${input.id}-note`}>{note}</small>
  </div>
);

export const Nickname = () => (
  <NameField
    key={refusal.value}
    id="nickname"
    label={t("Nickname")}
    note={t("Filled in for you at tables, events and challenges. Only the people there see it.")}
    autocomplete="nickname"
    defaultValue={preferences.nickname}
    onName={(name) => setPreference("nickname", name)}
  />
);

/** It starts empty, and the browser offers nothing for it, since what it remembers was typed at doors. */
export const PublicName = ({ id }: { id: string }) => (
  <NameField
    key={refusal.value}
    id={id}
    label={t("Your name in public")}
    note={
      boot.public_leaderboards
        ? t("Anyone can see it: on leaderboards, in Race now and on recordings of your races.")
        : t("Anyone can see it: in Race now and on recordings of your races.")
    }
    placeholder={t("Anonymous")}
    defaultValue={preferences.public_name}
    onName={(name) => setPreference("public_name", name)}
  />
);

/** On a page from the server, in the box that it has left for it. */
export function offerPublicName() {
  const box = document.querySelector("#public-name");
  if (box) render(<PublicName id="public-name-here" />, box);
}
