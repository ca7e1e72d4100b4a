// What only a table without a host has: the change of rating, and what to play next.

import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button, LinkButton } from "../../../components/buttons";
import { goToTable } from "../../../components/go-to-table";
import { t, tn, tParts } from "../../../i18n/messages";
import { reasonOf, request } from "../../../server/api";
import type { RatingChange, Standing } from "../../../server/protocol";
import { circlePath, useCircle } from "../../circles/way-back";
import { offerChallenge } from "../../racing/challenge";
import { nameOf } from "../people";
import { secondsTo, send, table } from "../table";
import { WAS_AWAY } from "../words";

export const challenge = () => offerChallenge(table.view.code, table.round?.number ?? 0);

/** The people who could agree to a rematch. */
const opponents = () =>
  table.seated.filter(
    (each) => table.view.way.rated && !table.closed && !each.bot && each !== table.me && !table.isAway(each),
  );
const wantsRematch = (id = table.view.you) => table.view.rematch.some((each) => each === id);

const news = (id: string, words: preact.ComponentChildren) => (
  <p class="results-news" id={id} role="status">
    {words}
  </p>
);

/** Nobody to race means that the game is one to send back. */
const isReply = () => !table.view.way.hosted && !table.view.way.rated && table.view.members.length === 1;

export function MatchNews({ standings }: { standings: Standing[] }) {
  const { way, you } = table.view;
  if (isReply()) return <ReplyNews />;
  return (
    way.rated && (
      <>
        {standings.some(({ member, cut_short }) => member === you && cut_short) &&
          news("results-away", WAS_AWAY)}
        <RatingNews standings={standings} />
        <RematchNews />
      </>
    )
  );
}

function ReplyNews() {
  const sent = useSignal(false);
  const moved = Boolean(table.board?.moves);
  useEffect(() => {
    if (moved)
      request("GET", `/api/challenges/${table.view.code}`).then(
        (link) => (sent.value = link.sent_back),
        reasonOf,
      );
  }, []);
  const words = moved
    ? sent.value && t("Sent back. Your friend finds it on their Race page.")
    : t("Nothing was sent, since you made no move.");
  return news("results-reply", words);
}

function RatingNews({ standings }: { standings: Standing[] }) {
  const words = useSignal<preact.ComponentChildren>(null);
  useEffect(() => {
    const { code, round } = table.view;
    const isThis = (each: RatingChange) => each.code === code && each.round === round?.number;
    const unrated = standings.some(({ too_quick }) => too_quick)
      ? t("Not rated: a board was played faster than any hand can.")
      : t("This race does not count for your rating.");
    request("GET", "/api/rating").then(({ changes }) => {
      const change = changes.find(isThis);
      words.value = change ? ratingInWords(change) : unrated;
    }, reasonOf);
  }, []);
  return news("results-rating", words.value);
}

function ratingInWords({ rating, provisional, change }: RatingChange) {
  const signed = change.toLocaleString("en", { signDisplay: "always" }).replace("-", "−");
  const values = {
    rating,
    change: (
      <bdi class={change < 0 ? "is-down" : "is-up"} dir="ltr">
        {signed}
      </bdi>
    ),
  };
  return provisional
    ? tParts("Provisional rating <b>{rating}?</b> {change}", values)
    : tParts("Rating <b>{rating}</b> {change}", values);
}

function RematchNews() {
  const seconds = useComputed(() => table.view.deals_at && secondsTo(table.view.deals_at)).value;
  const asker = opponents().find(({ id }) => wantsRematch(id));
  const waiting =
    opponents().length > 0 && wantsRematch() && t("Waiting for the others to agree to a rematch.");
  // Only the first figure is read out.
  const count = Boolean(seconds) && (
    <span aria-live="off">
      {tn("The rematch starts in {count} second.", "The rematch starts in {count} seconds.", seconds ?? 0)}
    </span>
  );
  const asking = waiting || (asker && tParts("{name} wants a rematch.", { name: nameOf(asker) }));
  return news("results-rematch", table.wentOn ? t("The rematch went on without you.") : count || asking);
}

/** @param url Where to ask for the next table. */
const goOn = (label: string, url: string) => (
  <Button
    id="go-on"
    look="primary"
    label={label}
    onClick={({ currentTarget }) => goToTable(currentTarget, url)}
  />
);

export const RaceAgain = () =>
  goOn(t("Race again"), `/api/race?game=${table.round?.rules.game ?? "pyramid"}`);

/** Today lists the circles, so it stands in until the server has answered. */
function BackToCircle() {
  const circle = useCircle();
  const href = circle ? circlePath(circle) : "/today";
  return <LinkButton id="go-on" look="primary" href={href} label={t("Your circle")} />;
}

export function NextRace() {
  const { way, code } = table.view;
  // Only a circle races on a day's deal.
  if (table.round?.daily) return <BackToCircle />;
  if (isReply() && table.board?.moves) return goOn(t("Race now"), "/api/race");
  if (!way.rated) return goOn(t("Send one back"), `/api/tables/${code}/send-back`);
  const ask = () => send({ type: "rematch" });
  return (
    <>
      <RaceAgain />
      {opponents().length > 0 && (
        <Button
          id="rematch"
          icon="restart"
          label={t("Rematch")}
          aria-disabled={wantsRematch()}
          onClick={ask}
        />
      )}
    </>
  );
}
