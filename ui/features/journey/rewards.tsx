// A chapter's scenery on the map, and what the end of its last level says was won.

import { Button, Icon } from "../../components/buttons";
import { preferences, setPreference } from "../../device/preferences";
import { isFinished, lastLevelOf, REWARDS, type Reward, townOf } from "../../device/rewards";
import { t } from "../../i18n/messages";

const rewardsOf = (chapter: number) =>
  (Object.keys(REWARDS) as Reward[]).filter((reward) => REWARDS[reward].includes(chapter));

const hasBack = (chapter: number) => REWARDS.card_back.includes(chapter);

export function Postcard({ chapter }: { chapter: number }) {
  const number = lastLevelOf(chapter);
  return (
    <div class="chapter-view">
      <span class="postcard" data-scenery={chapter} />
      {!isFinished(chapter) && (
        <small>
          <Icon name="lock" />{" "}
          {hasBack(chapter)
            ? t("Level {number} unlocks this scenery and a card back", { number })
            : t("Level {number} unlocks this scenery", { number })}
        </small>
      )}
    </div>
  );
}

export function wonInWords(chapter: number) {
  const town = townOf(chapter);
  return hasBack(chapter)
    ? t("{town}: its scenery and card back are yours.", { town })
    : t("{town}: its scenery is yours.", { town });
}

export function Won({ chapter }: { chapter: number }) {
  const rewards = rewardsOf(chapter);
  const inUse = rewards.every((reward) => preferences[reward] === chapter);
  const use = () => {
    for (const reward of rewards) setPreference(reward, chapter as never);
  };
  return (
    <p class="chapter-won" id="ending-reward">
      <span class="postcard" data-scenery={chapter} data-card-back={chapter}>
        {hasBack(chapter) && <span class="card-back" />}
      </span>
      <span>
        {wonInWords(chapter)}{" "}
        <Button
          class="link"
          aria-disabled={inUse}
          label={inUse ? t("In use") : t("Use in every game")}
          onClick={use}
        />
      </span>
    </p>
  );
}
