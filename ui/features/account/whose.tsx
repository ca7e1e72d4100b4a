// Asks whoever signs in whether what the guest has played is theirs.

import { Button, Icon } from "../../components/buttons";
import { Dialog, showDialog } from "../../components/dialog";
import { gamesOf } from "../../device/exchange";
import { isOnBoard } from "../../device/kept-game";
import { GUEST } from "../../device/owner";
import { noteRecords, records } from "../../device/records";
import { t, tn } from "../../i18n/messages";
import { request } from "../../server/api";
import { progress } from "../puzzles/collection";
import type { GuestAnswer } from "./protocol";

/** Null if they close the question. It comes only once the server has found their password or code right. */
export async function areGuestsMine(url: string, credentials: object): Promise<boolean | null> {
  const guest: GuestAnswer = await request("GET", "/api/account/guest");
  const things = await inWords(guest);
  // A theme or a language may come along unasked, but not what could be another person's name.
  if (!things.length) return !guest.is_named;
  const { username } = await request("POST", url, { ...credentials, check_only: true });
  return new Promise((answer) =>
    showDialog(<Question username={username} things={things} answer={answer} />),
  );
}

/** What the server has, with what only this device has. */
async function inWords({ games: stored, stars: earned, puzzles: answered, races, tables }: GuestAnswer) {
  const known = new Set(stored);
  const here = (await gamesOf(GUEST)).filter(
    ({ code, log, puzzle }) => log.some(isOnBoard) && !puzzle && !known.has(code),
  );
  const games = stored.length + here.length;
  noteRecords({ stars: earned });
  const stars = Object.values(records.value.stars).reduce((sum, each) => sum + each, 0);
  const puzzles = Math.max(answered, new Set(progress.value.answers.map(({ puzzle }) => puzzle)).size);
  return [
    games && ["cards", tn("{count} game", "{count} games", games)],
    stars && ["star", tn("{count} star", "{count} stars", stars)],
    puzzles && ["hint", tn("{count} puzzle", "{count} puzzles", puzzles)],
    races && ["chart", tn("A rating from {count} race", "A rating from {count} races", races)],
    tables && ["users", tn("A seat at {count} table or event", "Seats at {count} tables or events", tables)],
  ].filter((thing) => thing !== 0);
}

type Props = { username: string; things: string[][]; answer: (mine: boolean | null) => void };

function Question({ username, things, answer }: Props) {
  return (
    <Dialog
      id="whose"
      title={t("Are these yours?")}
      aria-describedby="whose-text"
      onClose={() => answer(null)}
    >
      <div class="stack" id="whose-text">
        <p>{t("Someone has played on this device as a guest.")}</p>
        <ul class="stack account-things">
          {things.map(([icon, words]) => (
            <li key={icon}>
              <span class="account-seal">
                <Icon name={icon} />
              </span>
              <b>{words}</b>
            </li>
          ))}
        </ul>
        <p class="muted">
          {t(
            "If they are yours, they join the account {name} for good. If not, they stay with the guest, and are back when you sign out.",
            { name: username },
          )}
        </p>
      </div>
      <div class="dialog-actions">
        <Button data-closes onClick={() => answer(false)} label={t("Not mine")} />
        <Button data-closes onClick={() => answer(true)} label={t("These are mine")} />
      </div>
    </Dialog>
  );
}
