// The dialog for what to deal: of a kind, by number, or under house rules. Also the games to go back to.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Icon } from "../../components/buttons";
import { closeDialog, Dialog, showDialog } from "../../components/dialog";
import { find } from "../../components/dom";
import { FieldError } from "../../components/fields";
import { HouseFields } from "../../components/game/house-fields";
import { resumePath } from "../../components/links";
import { gamesOf } from "../../device/exchange";
import { isUnfinished, sendingOf } from "../../device/kept-game";
import { owner } from "../../device/owner";
import { preferences, setPreference } from "../../device/preferences";
import { plainDigits } from "../../engine/digits";
import { isSameHouse } from "../../engine/house";
import { LAST_DEAL } from "../../engine/shuffle";
import { dotted, t } from "../../i18n/messages";
import { reasonOf, request } from "../../server/api";
import { isEmbedded } from "../../server/boot";
import type { GameLog, Preferences, UnfinishedAnswer } from "../../server/protocol";
import { dealAgain, newDeal } from "../actions";
import { games } from "../dealing";
import { isBegun, onDevice, playing } from "../game";

type Listed = Pick<GameLog, "code" | "game" | "house" | "score" | "goal"> & { deal: number | string | null };

export const showDeals = () => showDialog(<Deals />);
export const showHouseRules = () => showDialog(<Deals atHouseRules />);

function Deals({ atHouseRules = false }) {
  const { round, board } = playing();
  return (
    <Dialog id="deals" title={t("What to deal")}>
      <div class="stack">
        {!(round.ranked && board.state === "playing") && <DealKinds />}
        <DealNumber />
        <HouseRules open={atHouseRules} />
        {!isEmbedded && <Unfinished />}
      </div>
    </Dialog>
  );
}

function DealNumber() {
  const [error, setError] = useState<string | null>(null);
  // Translators: a verb: deal the cards.
  const submit = t("Deal");
  const onSubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    const digits = plainDigits(find("#deal-number", HTMLInputElement).value).replace(/^\s*#|[\s,٬]/g, "");
    const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
    const range = t("A deal is a whole number from 1 to {last}.", { last: LAST_DEAL });
    const reason = deal >= 1 && deal <= LAST_DEAL ? await dealAgain({ deal }) : range;
    if (reason) setError(reason);
    else closeDialog();
  };
  return (
    <form class="field" noValidate onSubmit={onSubmit}>
      <label for="deal-number">{t("Deal number")}</label>
      <div class="play-inline">
        <input
          id="deal-number"
          type="text"
          inputMode="numeric"
          enterkeyhint="go"
          autocomplete="off"
          placeholder={t("{first} to {last}", { first: 1, last: LAST_DEAL })}
          aria-describedby="deal-error"
          aria-invalid={Boolean(error)}
        />
        <Button type="submit" look="primary" label={submit} />
      </div>
      <FieldError id="deal-error" reason={error} />
    </form>
  );
}

/** First those on this device, then the server's. */
function Unfinished() {
  const [list, setList] = useState<{ rows: Listed[]; next?: number | null; failed?: boolean }>({ rows: [] });
  const load = async (skip: number) => {
    const kept = (await gamesOf(owner)).filter(({ run }) => !run).sort((a, b) => b.activeAt - a.activeAt);
    if (!skip) setList({ rows: kept.filter(isUnfinished) });
    // Of these the device knows better. Of the others the server does, since they may have ended elsewhere.
    const unsaved = kept.filter((game) => sendingOf(game) !== "saved");
    try {
      const page: UnfinishedAnswer = await request("GET", `/api/games/unfinished?skip=${skip}`);
      const theirs = page.games.filter(({ code }) => !unsaved.some((game) => game.code === code));
      setList({ rows: [...(skip ? list.rows : unsaved.filter(isUnfinished)), ...theirs], next: page.next });
    } catch (error) {
      setList({ rows: kept.filter(isUnfinished), failed: Boolean(reasonOf(error)) });
    }
  };
  useEffect(() => void load(0), []);
  const rows = list.rows.filter(({ code, game }) => code !== playing().code && game in games);
  return (
    <section id="unfinished" hidden={!rows.length}>
      <h3>{t("Unfinished games")}</h3>
      <div class="menu-list">
        {rows.map(({ code, game, house, deal, score, goal }) => {
          const details = [
            typeof deal === "number" && t("deal {number}", { number: String(deal) }),
            Object.keys(house).length && t("house rules"),
          ];
          return (
            <a key={code} href={resumePath({ game, code })}>
              <span>
                <b>{games[game].rules.name}</b> <small>{dotted(...details)}</small>
              </span>
              <span class="badge">{t("{score} of {goal}", { score, goal })}</span>
            </a>
          );
        })}
        {list.next ? (
          <Button class="" label={t("Show older games")} onClick={() => load(list.next ?? 0)} />
        ) : null}
        {list.failed && <p class="muted">{t("Only the games on this device are listed.")}</p>}
      </div>
    </section>
  );
}

function DealKinds() {
  const { house } = playing().round.rules;
  const kinds: [Preferences["deals"], string, string][] = [
    [
      "winnable",
      t("Suited to you"),
      t("Always winnable. Deals get harder as you win, and easier as you lose."),
    ],
    ["easy", t("Easy"), t("Winnable, and the way is easy to find.")],
    ["medium", t("Medium"), t("Winnable, with care and a little luck.")],
    ["hard", t("Hard"), t("Winnable, but the way is well hidden.")],
    ["any", t("Any deal"), t("A plain shuffle, as with real cards. Many cannot be won.")],
  ];
  const choose = (kind: Preferences["deals"]) => {
    setPreference("deals", kind);
    newDeal();
  };
  return (
    <div id="deal-choice">
      <div class="menu-list deal-kinds">
        {kinds.map(([kind, name, note]) => (
          <button
            type="button"
            data-closes
            value={kind}
            aria-current={kind === preferences.deals || undefined}
            onClick={() => choose(kind)}
          >
            <b>{name}</b> <small>{note}</small>
          </button>
        ))}
      </div>
      <p class="muted">
        <small>
          {t("Your choice starts a new game, and is kept for later ones.")}{" "}
          {!isSameHouse(house, {}) && (
            <span id="ungraded">
              {t("With house rules, all but Any deal give a winnable deal of any difficulty.")}
            </span>
          )}
        </small>
      </p>
    </div>
  );
}

function HouseRules({ open }: { open: boolean }) {
  const { rules, deal } = playing().round;
  const [house, setHouse] = useState(rules.house);
  const [error, setError] = useState("");
  const [isDealing, setDealing] = useState(false);
  const details = useRef<HTMLDetailsElement | null>(null);
  const use = async () => {
    if (isDealing) return;
    // A deal that was dealt as winnable need not be so under other rules.
    const staysAsItIs = !isBegun(playing()) && !onDevice()?.kept.winnable;
    setDealing(true);
    const reason =
      !isSameHouse(house, rules.house) && (await dealAgain({ house, deal: staysAsItIs ? deal : null }));
    setDealing(false);
    if (reason) return setError(reason);
    closeDialog();
    setPreference("house_rules", { ...preferences.house_rules, [rules.game]: house });
  };
  return (
    <details
      class="disclosure"
      id="house"
      ref={details}
      open={open}
      onToggle={() => details.current?.open && details.current.scrollIntoView({ block: "nearest" })}
    >
      <summary>
        <b>{t("House rules")}</b>
        <Icon name="chevron-down" />
      </summary>
      <form autocomplete="off" onSubmit={(event) => [event.preventDefault(), use()]}>
        <div class="stack">
          <HouseFields plain={games[rules.game].rules} house={house} onChange={setHouse} />
          <small>
            {t("New rules start a new game, and are kept for later ones. A game in progress is saved.")}
          </small>
          <FieldError reason={error} />
        </div>
        <div class="dialog-actions">
          <Button label={t("Usual rules")} onClick={() => setHouse({})} />
          <Button type="submit" look="primary" label={isDealing ? t("Dealing…") : t("Use these rules")} />
        </div>
      </form>
    </details>
  );
}
