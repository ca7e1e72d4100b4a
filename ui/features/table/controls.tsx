// The small controls that the pages of tables and events are made of.

import { Button, IconButton, MenuItem } from "../../components/buttons";
import { confirmed } from "../../components/dialog";
import { Choice, Switch } from "../../components/fields";
import { t } from "../../i18n/messages";
import { send, table, unanswered } from "./table";
import { GAMES, limitInWords } from "./words";

/** A button in somebody's row. */
export const rowButton = (icon: string, label: string, onClick: () => unknown, disabled = false) => (
  <IconButton look="small quiet" icon={icon} label={label} onClick={onClick} disabled={disabled} />
);

type ChoiceOf<Value> = { id: string; value: Value; onChange: (value: NonNullable<Value>) => unknown };

export function GameChoice(props: ChoiceOf<string>) {
  const options = Object.values(GAMES).map(({ game, name }): [string, string] => [game, name]);
  return <Choice {...props} label={t("Game")} note={GAMES[props.value].tagline} options={options} />;
}

export function TimeChoice({
  id,
  value,
  limits,
  onChange,
}: ChoiceOf<number | null> & { limits: (number | null)[] }) {
  const all = [...new Set([...limits, value])].sort((a, b) => Number(a) - Number(b));
  return (
    <Choice
      id={id}
      value={value ?? ""}
      label={t("Time limit")}
      options={all.map((each) => [each ?? "", limitInWords(each)])}
      onChange={(value) => onChange(Number(value))}
    />
  );
}

/** For the menu. */
export const ReportItem = ({ at }: { at: "table" | "event" }) => (
  <MenuItem icon="warning" label={t("Report a player")} data-report={at} data-code={table.view.code} />
);

export function Lock({ label }: { label: string }) {
  const { locked } = unanswered("lock").at(-1) ?? table.view;
  const onChange = (on: boolean) => send({ type: "lock", locked: on });
  return (
    <Switch
      name="locked"
      label={label}
      note={t("Nobody new can come in.")}
      checked={locked}
      onChange={onChange}
    />
  );
}

/** @param cost Says what it means for them. Without it, nobody is asked. */
export function removeButton(member: string, name: string, cost: (() => string) | null, disabled = false) {
  const remove = async () => {
    if (!cost || (await confirmed(t("Remove {name}?", { name }), cost(), t("Remove"))))
      send({ type: "remove", member });
  };
  return rowButton("close", t("Remove {name}", { name }), remove, disabled);
}

export function EndRound() {
  const end = async () => {
    const round = table.round?.number ?? 0;
    const text = t("Anyone who is still playing stops with the score they have.");
    if (await confirmed(t("End this round for everyone?"), text, t("End round")))
      send({ type: "end_round", round });
  };
  return <Button id="end-round" icon="clock" label={t("End round")} onClick={end} />;
}
