import { asHouseRules } from "../../engine/house";
import { t } from "../../i18n/messages";
import type { House, Rules } from "../../server/protocol";
import { Segmented, Switch } from "../fields";

type Props = { plain: Rules; house: House; onChange: (house: House) => unknown };

/** A card that lies face down cannot be a covered partner. */
const RIVALS: Record<string, string> = { covered_partner: "face_down", face_down: "covered_partner" };

/** The house rules that a game can take. `house` holds only those that differ from the `plain` game. */
export function HouseFields({ plain, house, onChange }: Props) {
  const usual = asHouseRules(plain);
  const chosen = { ...usual, ...house };
  const field = (name: string) => ({
    name,
    onChange(value: House[string]) {
      const next = { ...house, [name]: value, ...(value && RIVALS[name] && { [RIVALS[name]]: false }) };
      onChange(Object.fromEntries(Object.entries(next).filter(([rule, each]) => each !== usual[rule])));
    },
  });
  const choice = (name: string, legend: string, values: (number | string)[]) => (
    <Segmented
      {...field(name)}
      legend={legend}
      value={chosen[name] as number | string}
      options={values.map((value) => [value, value === "unlimited" ? t("Unlimited") : value])}
    />
  );
  const rule = (name: string, label: string, note: string) => (
    <Switch {...field(name)} label={label} note={note} checked={chosen[name] === true} />
  );
  return (
    <>
      {plain.wastes > 0 && choice("passes", t("Passes through the stock"), [1, 2, 3, "unlimited"])}
      {plain.wastes === 1 && choice("draw", t("Cards in a draw"), [1, 3])}
      <div>
        {plain.wastes > 0 &&
          rule("open_stock", t("Open stock"), t("The stock’s top card lies face up and can be paired."))}
        {rule(
          "covered_partner",
          t("Covered partner"),
          t("A pyramid card may pair with a card that it alone covers."),
        )}
        {rule("face_down", t("Face down"), t("A pyramid card stays hidden until it is free."))}
        {rule("clear_all", t("Clear all 52"), t("To win, every card must go."))}
      </div>
    </>
  );
}
