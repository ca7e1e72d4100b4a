// Before the lobby: a table's door, or the wait for rivals in Race now.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../components/buttons";
import { dotted, t, tParts } from "../../../i18n/messages";
import { walkOut } from "../actions";
import { avatar, nameOf } from "../people";
import { Door, Porch } from "../room/door";
import { SEATS, session, table } from "../table";
import { AWAY_RULE, GAMES, HOW_TO_PLAY, limitInWords, MODES } from "../words";

const Company = () => (
  <ul class="door-company" aria-label={t("At the table")}>
    {table.seated.map((member) => (
      <li key={member.id}>
        {avatar(member)}
        {member.id === table.view.you ? t("You") : nameOf(member)}
      </li>
    ))}
  </ul>
);

export function TableDoor() {
  const { host, settings } = table.view;
  const { game, mode, time_limit } = settings;
  const title = host
    ? tParts("Join {name}’s table", { name: nameOf(table.member(host)) })
    : t("Your table is ready");
  const summary = dotted(GAMES[game].name, MODES[mode].name, time_limit && limitInWords(time_limit));
  return (
    <Door title={title} summary={summary} company={<Company />} note={prospects()}>
      <Button type="submit" look="primary" value="sit" label={t("Sit down")} />
      <Button type="submit" value="watch" icon="eye" label={t("Watch instead")} />
    </Door>
  );
}

/** What sitting down would bring. */
function prospects() {
  const { view, seated, inPlay } = table;
  const bots = seated.filter(({ bot }) => bot).length;
  if (!view.host) return t("Sit down first, then invite your friends or add a bot.");
  if (seated.length === SEATS && bots <= view.members.filter(({ waiting }) => waiting).length)
    return t("The table is full. You can watch and chat, and sit down when a seat comes free.");
  if (inPlay) return t("A round is under way. You watch this one, and play the next.");
  return seated.length === SEATS ? t("A bot will give you its seat.") : t("No account needed.");
}

export function Gathering() {
  const bar = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => {
    const duration = Math.max(0, (table.view.deals_at ?? 0) - session.now());
    bar.current?.animate({ backgroundSize: ["0%", "100%"] }, { duration, fill: "forwards" });
  }, []);
  return (
    <Porch title={t("Finding your rivals")} summary={HOW_TO_PLAY}>
      <div class="gathering-bar" ref={bar} />
      <Company />
      <small>{AWAY_RULE}</small>
      <div class="row">
        <Button label={t("Cancel")} onClick={walkOut} />
      </div>
    </Porch>
  );
}
