// The game, its house rules and the question that the solver is asked.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { lettered, plainRank } from "../../components/cards/names";
import { Choice, Segmented, Select } from "../../components/fields";
import { HouseFields } from "../../components/game/house-fields";
import { queryOf } from "../../components/links";
import { RANKS, rankOf } from "../../engine/cards";
import { plainDigits } from "../../engine/digits";
import { t, tn } from "../../i18n/messages";
import { boot } from "../../server/boot";
import type { House, Rules, Slot } from "../../server/protocol";
import { isForPrize } from "./verdict";

export type Choices = { game: string; house: House; question: string; rank: string; need: number | null };
export type Fields = Omit<Choices, "need"> & { need: string };

const RANK_LABELS = [...RANKS].map((rank) => plainRank(rankOf(rank)));
const MOST_NEEDED = 1_000_000;

/** Each plain game, by its id. */
const setups = new Map<string, { rules: Rules; layout: Slot[] }>(
  boot.setups.map((setup: { rules: Rules }) => [setup.rules.game, setup]),
);
const fields = signal({ game: boot.rules.game, house: {}, question: "win", rank: "A", need: "" });

export const chosen: ReadonlySignal<Choices> = computed(() => {
  const need = Number(plainDigits(fields.value.need));
  const counts = isForPrize(fields.value.question) && Number.isInteger(need) && need > 0;
  return { ...fields.value, need: counts && need <= MOST_NEEDED ? need : null };
});

const plainSetup = () => setups.get(chosen.value.game) ?? boot.setups[0];

export function chosenSetup(): { layout: Slot[]; wastes: number; passes: number | null } {
  const { rules, layout } = plainSetup();
  return { layout, wastes: rules.wastes, passes: Number(chosen.value.house.passes ?? rules.passes) || null };
}

/** Whether the chosen rules put the same cards in sight as this game, so that a picture cannot tell them apart. */
export function isLaidOutAs(game: string) {
  const look = ({ rules, layout }: { rules: Rules; layout: Slot[] }, house: House = {}) =>
    JSON.stringify([layout, rules.wastes, Boolean(house.open_stock ?? rules.open_stock)]);
  return look(plainSetup(), chosen.value.house) === look(setups.get(game) ?? plainSetup());
}

export const nameOfGame = (game: string) => setups.get(game)?.rules.name ?? game;

export function choose(changes: Partial<Fields>) {
  fields.value = { ...fields.value, ...changes };
}

/** Takes what still makes sense of a link's or a draft's choices. */
export function restore({ game = "", house = {}, question = "win", rank = "", need }: Partial<Choices>) {
  choose({ question, need: String(need || "") });
  if (RANK_LABELS.includes(rank)) choose({ rank });
  if (setups.has(game)) choose({ game, house });
}

/** The query of a link to this deal under the chosen house rules. */
export const queryFor = (deal: string) => queryOf(chosen.value.house, deal);

/** This page's query for a deal or a position, with all that is chosen. */
export function addressOf(deal: string) {
  const { game, question, rank, need } = chosen.value;
  const query = new URLSearchParams([["game", game], ...queryFor(deal)]);
  if (question !== "win") query.set("question", question);
  if (question === "rank") query.set("rank", rank);
  if (need) query.set("need", String(need));
  return `?${query}`;
}

export function ChoiceFields({ onChange }: { onChange: (changes: Partial<Fields>) => void }) {
  const { game, house, question, rank, need } = fields.value;
  const games = [...setups].map(([id, { rules }]): [string, string] => [id, rules.name]);
  const changed = Object.keys(house).length;
  // Translators: of house rules.
  const badge = tn("{count} changed", "{count} changed", changed);
  return (
    <>
      <div class="solver-rules">
        <label for="game">{t("Game")}</label>
        <Select id="game" value={game} options={games} onChange={(game) => onChange({ game, house: {} })} />
        <details id="house">
          <summary>
            {t("House rules")} {changed > 0 && <span class="badge primary">{badge}</span>}
          </summary>
          <div class="stack" id="house-fields">
            <HouseFields plain={plainSetup().rules} house={house} onChange={(house) => onChange({ house })} />
          </div>
        </details>
      </div>
      <Segmented
        name="question"
        legend={t("Look for")}
        value={question}
        options={[
          ["win", t("Any win")],
          ["best", t("Best score")],
          ["shortest", t("Shortest win")],
          ["points", t("Most points")],
          ["rank", t("Cards of a rank")],
        ]}
        onChange={(question) => onChange({ question, need: "" })}
      />
      {isForPrize(question) && (
        <div id="prize">
          {question === "rank" && (
            <Choice
              id="rank"
              label={t("Rank")}
              translate={false}
              value={rank}
              options={RANK_LABELS.map((label) => [label, lettered(label)])}
              onChange={(rank) => onChange({ rank })}
            />
          )}
          <div class="field">
            <label for="need">{t("How many you need")}</label>
            <input
              id="need"
              type="text"
              // A field for numbers would refuse other scripts' digits. This pattern refuses what gives no count.
              pattern={chosen.value.need ? ".*" : "\\s*"}
              inputMode="numeric"
              placeholder={t("The most")}
              value={need}
              onInput={(event) => choose({ need: event.currentTarget.value })}
              onChange={() => onChange({})}
            />
          </div>
        </div>
      )}
    </>
  );
}
