// What only a table without a host has: the change of rating, and the ways to go on.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { goToTable } from "../../../components/go-to-table.js";
import { t, tParts } from "../../../i18n/messages.js";
import { reasonOf, request } from "../../../server/api.js";
import { offerChallenge } from "../../racing/challenge.jsx";
import { Button } from "../controls.jsx";
import { nameOf } from "../people.jsx";
import { send, table } from "../table.js";

/** @typedef {{code: string, round: number, rating: number, provisional: boolean, change: number}} Change */

export const challenge = () => offerChallenge(table.view.code, table.round?.number ?? 0);

/** The people who could agree to a rematch. */
const opponents = () =>
  table.seated.filter(
    (each) => !table.view.way.hosted && !each.bot && each !== table.me && !table.isAway(each),
  );
const wantsRematch = (id = table.view.you) => table.view.rematch.some((each) => each === id);

/** @param {string} id @param {preact.ComponentChildren} words */
const news = (id, words) => (
  <p class="results-news" id={id} role="status">
    {words}
  </p>
);

export function RatingNews() {
  const found = useSignal(/** @type {Change | undefined} */ (undefined));
  useEffect(() => {
    const { code, round, way } = table.view;
    const isThis = (/** @type {Change} */ each) => each.code === code && each.round === round?.number;
    if (way.rated)
      request("GET", "/api/rating").then(({ changes }) => (found.value = changes.find(isThis)), reasonOf);
  }, []);
  return news("results-rating", found.value && ratingInWords(found.value));
}

/** @param {Change} change */
function ratingInWords({ rating, provisional, change }) {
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

export function RematchNews() {
  const asker = opponents().find(({ id }) => wantsRematch(id));
  const waiting =
    opponents().length > 0 && wantsRematch() && t("Waiting for the others to agree to a rematch.");
  return news(
    "results-rematch",
    waiting || (asker && tParts("{name} wants a rematch.", { name: nameOf(asker) })),
  );
}

/** @returns {[string, () => unknown]} */
function nextRace() {
  const { way, members, code } = table.view;
  if (way.rated) return [t("Race again"), () => goToTable("/api/race")];
  if (members.length > 1) return [t("Send one back"), () => goToTable(`/api/tables/${code}/send-back`)];
  return [t("Challenge a friend"), challenge];
}

export function WaysOn() {
  const [label, goOn] = nextRace();
  const ask = () => send({ type: "rematch" });
  return (
    <>
      <Button id="go-on" class="button primary" label={label} onClick={goOn} />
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
