// The small controls that the pages of tables and events are made of.

import { confirmed } from "../../components/dialog";
import { Switch } from "../../components/fields";
import { Icon, IconButton } from "../../components/icon";
import { t } from "../../i18n/messages";
import { send, table, unanswered } from "./table";
import { GAMES, limitInWords } from "./words";

export const Button = ({
  icon,
  label,
  ...rest
}: preact.ComponentProps<"button"> & { icon?: string; label: preact.ComponentChildren }) => (
  <button type="button" class="button" {...rest}>
    {icon && <Icon name={icon} />}
    {label}
  </button>
);

/** A button in somebody's row. */
export const rowButton = (icon: string, label: string, onClick: () => unknown, disabled = false) => (
  <IconButton class="small quiet" icon={icon} label={label} onClick={onClick} disabled={disabled} />
);

/** @param props An option is a value, a label, and whether it is disabled. */
export const Choice = ({
  id,
  label,
  value,
  options,
  note,
  onChange,
}: {
  id: string;
  label: string;
  value: string | number | null;
  options: [string | number, string, boolean?][];
  note?: string;
  onChange: (value: string) => unknown;
}) => (
  <div class="field">
    <label for={id}>{label}</label>
    <select
      id={id}
      value={value ?? ""}
      aria-describedby={note && `${id}-note`}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map(([each, text, disabled]) => (
        <option key={each} value={each} disabled={disabled}>
          {text}
        </option>
      ))}
    </select>
    {note && <small id={`${id}-note`}>{note}</small>}
  </div>
);

export function GameChoice(props: { id: string; value: string; onChange: (game: string) => unknown }) {
  const games = Object.values(GAMES);
  return (
    <Choice
      {...props}
      label={t("Game")}
      note={GAMES[props.value].tagline}
      options={games.map(({ game, name }) => [game, name])}
    />
  );
}

export function TimeChoice({
  limits,
  onChange,
  ...props
}: {
  id: string;
  value: number | null;
  limits: (number | null)[];
  onChange: (seconds: number) => unknown;
}) {
  const all = [...new Set([...limits, props.value])].sort((a, b) => Number(a) - Number(b));
  return (
    <Choice
      {...props}
      label={t("Time limit")}
      options={all.map((each) => [each ?? "", limitInWords(each)])}
      onChange={(value) => onChange(Number(value))}
    />
  );
}

/** For the menu. */
export const ReportItem = ({ place }: { place: string }) => (
  <Button
    class=""
    icon="warning"
    label={t("Report a player")}
    data-closes
    data-report={place}
    data-code={table.view.code}
  />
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

export function removeButton(member: string, name: string, atOnce?: unknown) {
  const text = t("They will not be able to come back to this table.");
  return rowButton("close", t("Remove {name}", { name }), async () => {
    if (atOnce || (await confirmed(t("Remove {name}?", { name }), text, t("Remove"))))
      send({ type: "remove", member });
  });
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
