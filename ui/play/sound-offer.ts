// Sound starts off. It is offered once on a device, at the first win, when nothing is interrupted.

import { playSound } from "../components/sound";
import { toast } from "../components/toast";
import { DEVICE, keep, recall } from "../device/owner";
import { preferences, setPreference } from "../device/preferences";
import { t } from "../i18n/messages";

/** Gives the function that withdraws the offer, if it made one. */
export function offerSound() {
  if (recall("sound_offered", DEVICE)) return;
  keep("sound_offered", true, DEVICE);
  if (preferences.sound) return;
  const onClick = () => {
    setPreference("sound", true);
    playSound("win");
  };
  return toast(t("Play with sound?"), { action: { label: t("Turn on"), onClick }, sticky: true });
}
