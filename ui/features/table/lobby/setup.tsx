// The next round: a form for the host, and the same in words for everyone else.

import { Icon } from "../../../components/buttons";
import { Choice, Segmented } from "../../../components/fields";
import { HouseFields } from "../../../components/game/house-fields";
import { houseInWords } from "../../../components/game/rule-words";
import { t } from "../../../i18n/messages";
import type { NewCommand, Settings } from "../../../server/protocol";
import { GameChoice, TimeChoice } from "../controls";
import { send, table, unanswered } from "../table";
import { DEALS, GAMES, limitInWords, MODES } from "../words";

const TIME_LIMITS = [60, 120, 180, 300, 600, 900, 1800];
const USUAL_RACE = 300;

const settings = () => (unanswered("set_up").at(-1) ?? table.view.settings) as Settings;

const change = (changes: Partial<Record<keyof Settings, unknown>>) =>
  send({ ...settings(), ...changes, type: "set_up" } as NewCommand);

export function SetupForm() {
  const { game, mode, time_limit, deals, house } = settings();
  return (
    <form class="stack" id="setup" autocomplete="off" onSubmit={(event) => event.preventDefault()}>
      <GameChoice id="setup-game" value={game} onChange={(game) => change({ game, house: {} })} />
      <div class="field">
        <Segmented
          name="mode"
          legend={t("Mode")}
          value={mode}
          options={Object.entries(MODES).map(([id, { name }]) => [id, name])}
          onChange={(mode) => change({ mode, time_limit: mode === "race" ? USUAL_RACE : null })}
        />
        <small id="setup-mode">{MODES[mode].about}</small>
      </div>
      <div class="setup-pair">
        <TimeChoice
          id="setup-time"
          value={time_limit}
          limits={mode === "race" ? TIME_LIMITS : [null, ...TIME_LIMITS]}
          onChange={(seconds) => change({ time_limit: seconds || null })}
        />
        <Choice
          id="setup-deals"
          label={t("Deals")}
          value={deals}
          options={Object.entries(DEALS)}
          onChange={(deals) => change({ deals })}
        />
      </div>
      <details class="disclosure">
        <summary>
          <b>{t("House rules")}</b> <small id="setup-house-words">{houseInWords(house)}</small>
          <Icon name="chevron-down" />
        </summary>
        <div class="stack" id="setup-house">
          <HouseFields plain={GAMES[game]} house={house} onChange={(house) => change({ house })} />
        </div>
      </details>
    </form>
  );
}

export function SetupInWords() {
  const { game, mode, time_limit, deals, house } = table.view.settings;
  const facts = [
    [t("Game"), GAMES[game].name, GAMES[game].tagline],
    [t("Mode"), MODES[mode].name, MODES[mode].about],
    [t("Time limit"), limitInWords(time_limit)],
    [t("Deals"), DEALS[deals]],
    [t("House rules"), houseInWords(house)],
  ];
  return (
    <dl class="setup-words" id="setup-words">
      {facts.map(([term, value, note]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>
            <b>{value}</b> {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
