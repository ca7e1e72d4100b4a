// In Preferences: the sceneries or card backs that have been won, and the next one to win.

import { Icon } from "../components/buttons";
import { preferences, setPreference } from "../device/preferences";
import { isFinished, lastLevelOf, REWARDS, type Reward, townOf } from "../device/rewards";
import { t } from "../i18n/messages";

function Picture({ reward, chapter }: { reward: Reward; chapter: number }) {
  if (reward === "scenery")
    return <span class={chapter ? "reward postcard" : "reward swatch"} data-scenery={chapter} />;
  return (
    <span class="reward" data-card-back={chapter}>
      <span class="card-back" />
    </span>
  );
}

export function RewardChoice({ reward, legend }: { reward: Reward; legend: string }) {
  const won = REWARDS[reward].filter((chapter) => isFinished(chapter) || chapter === preferences[reward]);
  const next = REWARDS[reward].find((chapter) => !won.includes(chapter));
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="theme-choices">
        {[0, ...won].map((chapter) => (
          <label key={chapter}>
            <input
              type="radio"
              name={reward}
              checked={preferences[reward] === chapter}
              onChange={() => setPreference(reward, chapter as never)}
            />
            <Picture reward={reward} chapter={chapter} />
            {chapter ? townOf(chapter) : t("Classic")}
          </label>
        ))}
        {next && (
          <p class="reward-locked">
            <Icon name="lock" />
            {t("Win level {number} of the Journey to unlock {town}.", {
              number: lastLevelOf(next),
              town: townOf(next),
            })}
          </p>
        )}
      </div>
    </fieldset>
  );
}
