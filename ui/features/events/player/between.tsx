// What a player sees without a board: before the first round, between rounds, and at the end.

import { useComputed } from "@preact/signals";
import { Icon } from "../../../components/icon";
import { t, tParts } from "../../../i18n/messages";
import { ordinal } from "../../../i18n/numbers";
import { nameOf } from "../../table/people";
import { table } from "../../table/table";
import { dotted, HOW_TO_PLAY } from "../../table/words";
import { awaited, places, playersInWords, programme, SCORING } from "../event";
import { Places, PODIUM } from "../places";

export function Between() {
  const { you, round, code } = table.view;
  const { over } = programme();
  const { leaders } = places.value;
  const ranked = Boolean(round?.board) || over;
  const podium = over ? leaders.filter(({ score }) => score) : [];
  const near = places.value.near.filter(({ member }) => !leaders.some((row) => row.member === member));
  const rows = ranked ? [...leaders.slice(podium.length), ...near] : [];
  const further = near[0]?.place > PODIUM + 1 && near[0];
  return (
    <section class="room-stage event-between" aria-labelledby="between-title">
      <div class="panel stack">
        <div>
          <h2 id="between-title" tabindex={-1} data-landing>
            {headline(ranked)}
          </h2>
          <p class="muted" id="between-status">
            {useComputed(status)}
          </p>
        </div>
        <Places class="podium" id="podium" aria-label={t("Leaderboard")} rows={podium} you={you} />
        <Places id="places" aria-label={t("Standings")} rows={rows} you={you} further={further} />
        {!ranked && <p>{HOW_TO_PLAY}</p>}
        {over && (
          <div class="row">
            {round?.board && (
              <a class="button" id="to-replay" href={`/t/${code}/rounds/${round.number}`}>
                <Icon name="search" />
                {t("Replay and review")}
              </a>
            )}
            <a class="button" href="/">
              {t("Play alone")}
            </a>
          </div>
        )}
        <small>{SCORING}</small>
      </div>
    </section>
  );
}

function headline(ranked: boolean) {
  const { me } = table;
  const { near, players } = places.value;
  const own = near.find(({ member }) => member === me?.id);
  if (!ranked) return me && tParts("You are in, {name}", { name: nameOf(me) });
  if (!own?.score) return programme().over ? t("This event is over.") : t("The round is over");
  if (programme().over && own.place === 1) return t("You win!");
  return t("{place} of {players}", { place: ordinal(own.place), players });
}

function status() {
  const { round, inPlay } = table;
  const { over, rounds } = programme();
  if (!round) return dotted(playersInWords(), awaited());
  if (over) return t("Final results");
  if (!inPlay) return awaited();
  return round.number < rounds ? t("You play the next round.") : t("The last round has been dealt.");
}
