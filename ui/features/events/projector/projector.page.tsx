// An event on the big screen: how to join, the clock and the leaders, then the podium. It is sent no card.

import "../../../shell/shell";
import { Button } from "../../../components/buttons";
import { t } from "../../../i18n/messages";
import { nameOf } from "../../table/people";
import { showPage } from "../../table/room/page";
import { start, table } from "../../table/table";
import { PODIUM, playersInWords, programme, SCORING, Standings, standings } from "../event";
import { EventClock, Headline, HowToJoin } from "../overview";
import "../event.css";
import "./projector.css";

function Projector() {
  const { view, round, inPlay, isHost } = table;
  const { over } = programme();
  const { leaders, players } = standings.value;
  const podium = over ? leaders.slice(0, PODIUM).filter(({ score }) => score) : [];
  const names = round
    ? []
    : leaders.map((row) => (
        <li key={row.member} data-member={row.member}>
          {nameOf(row)}
        </li>
      ));
  return (
    <div class="projector" id="projector" data-stage={over ? "over" : round ? "rounds" : "lobby"}>
      <div class="projector-head">
        <Headline title={t("Join an event")} />
        {isHost && !inPlay && !over && players > 0 && (
          <Button id="start" look="primary" label={t("Start")} onClick={start} />
        )}
        {inPlay && <EventClock />}
      </div>
      {!view.locked && !over && (
        <section class="panel projector-join" id="way-in" aria-label={t("Join an event")}>
          <HowToJoin />
        </section>
      )}
      <section class="panel projector-places" aria-labelledby="players-count">
        <h2 class="eyebrow" id="players-count" hidden={over}>
          {playersInWords()}
        </h2>
        <ul class="projector-names" id="names">
          {names.reverse()}
        </ul>
        <Standings class="podium" id="podium" rows={podium} />
        <Standings id="places" rows={round ? leaders.slice(podium.length) : []} />
      </section>
      <p class="projector-scoring muted">{SCORING}</p>
    </div>
  );
}

showPage({ "#content": <Projector /> }, {});
