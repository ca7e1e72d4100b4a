// The small controls that the pages of tables and events are made of.

import { confirmed } from "../../components/dialog.jsx";
import { Switch } from "../../components/fields.jsx";
import { Icon, IconButton } from "../../components/icon.jsx";
import { t } from "../../i18n/messages.js";
import { send, table, unanswered } from "./table.js";
import { GAMES, limitInWords } from "./words.js";

/** @param {preact.ComponentProps<"button"> & {icon?: string, label: preact.ComponentChildren}} props */
export const Button = ({ icon, label, ...rest }) => (
  <button type="button" class="button" {...rest}>
    {icon && <Icon name={icon} />}
    {label}
  </button>
);

/** A button in somebody's row. @param {string} icon @param {string} label @param {() => unknown} onClick */
export const rowButton = (icon, label, onClick, disabled = false) => (
  <IconButton class="small quiet" icon={icon} label={label} onClick={onClick} disabled={disabled} />
);

/**
 * @param {{id: string, label: string, value: string | number | null, options: [string | number, string, boolean?][],
 *   note?: string, onChange: (value: string) => unknown}} props An option is a value, a label, and whether it is disabled.
 */
export const Choice = ({ id, label, value, options, note, onChange }) => (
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

/** @param {{id: string, value: string, onChange: (game: string) => unknown}} props */
export function GameChoice(props) {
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

/** @param {{id: string, value: number | null, limits: (number | null)[], onChange: (seconds: number) => unknown}} props */
export function TimeChoice({ limits, onChange, ...props }) {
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

/** For the menu. @param {{place: string}} props */
export const ReportItem = ({ place }) => (
  <Button
    class=""
    icon="warning"
    label={t("Report a player")}
    data-closes
    data-report={place}
    data-code={table.view.code}
  />
);

/** @param {{label: string}} props */
export function Lock({ label }) {
  const { locked } = unanswered("lock").at(-1) ?? table.view;
  const onChange = (/** @type {boolean} */ on) => send({ type: "lock", locked: on });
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

/** @param {string} member @param {string} name @param {unknown} [atOnce] */
export function removeButton(member, name, atOnce) {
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
