// A member's name and their way out, and all that a circle's founder can do.

import { useSignal } from "@preact/signals";
import { Button } from "../../components/buttons";
import { confirmed, Dialog } from "../../components/dialog";
import { Choice, FieldError, Switch } from "../../components/fields";
import { attempt } from "../../components/toast";
import { t } from "../../i18n/messages";
import { reasonOf, request } from "../../server/api";
import type { CircleAnswer } from "./protocol";

type Props = { circle: CircleAnswer };

const api = ({ code }: CircleAnswer, action = "") => `/api/circles/${code}${action}`;
const reload = () => location.reload();

/** Asks first, and then goes to the address that `act` gives, or shows this page anew. */
async function ifSure(title: string, text: string, yes: string, act: () => Promise<string | null>) {
  if (await confirmed(title, text, yes)) attempt(act().then((to) => (to ? location.replace(to) : reload())));
}

const NameInput = ({ label, name, value }: Record<string, string>) => (
  <label class="field">
    <span>{label}</span>
    <input name={name} type="text" required maxLength={24} dir="auto" defaultValue={value} />
  </label>
);

export function Settings({ circle }: Props) {
  const isFounder = circle.founder === circle.you;
  const ownName = circle.members.find(({ id }) => id === circle.you)?.name ?? "";
  const locked = useSignal(circle.locked);
  const refusal = useSignal("");

  async function save(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const { own_name, name } = Object.fromEntries(new FormData(event.currentTarget));
    try {
      if (own_name !== ownName) await request("POST", api(circle, "/join"), { name: own_name });
      if (isFounder) await request("PATCH", api(circle), { name, locked: locked.value });
      reload();
    } catch (error) {
      refusal.value = reasonOf(error);
    }
  }

  const changeLink = () =>
    ifSure(
      t("Change the link?"),
      t("The old link stops working. Members stay, and find the circle on their Today page."),
      t("Change the link"),
      async () => `/circle/${(await request("POST", api(circle, "/link"))).code}`,
    );
  const leave = () =>
    ifSure(t("Leave this circle?"), afterLeaving(circle), t("Leave the circle"), async () => {
      await request("POST", api(circle, "/leave"));
      return "/today";
    });
  return (
    <Dialog id="circle-dialog" title={t("Circle settings")}>
      <div class="stack">
        <form class="stack" autocomplete="off" onSubmit={save}>
          <NameInput label={t("Your name")} name="own_name" value={ownName} />
          {isFounder && (
            <>
              <NameInput label={t("Name of the circle")} name="name" value={circle.name} />
              <Switch
                name="locked"
                label={t("Lock the circle")}
                note={t("Nobody new can join.")}
                checked={locked.value}
                onChange={(on) => (locked.value = on)}
              />
            </>
          )}
          <FieldError reason={refusal.value} />
          <Button type="submit" look="primary" label={t("Save")} />
        </form>
        {isFounder && circle.members.length > 1 && <Members circle={circle} />}
        <div class="row circle-acts">
          {isFounder && <Button icon="link" label={t("Change the link")} onClick={changeLink} />}
          <Button look="danger" icon="leave" label={t("Leave the circle")} onClick={leave} />
        </div>
      </div>
    </Dialog>
  );
}

function afterLeaving({ members, founder, you }: CircleAnswer) {
  if (members.length === 1) return t("You are its last member, so it will be deleted.");
  return founder === you
    ? t("Your name and results leave with you. Whoever joined first becomes the founder.")
    : t("Your name and results leave with you.");
}

function Members({ circle }: Props) {
  const others = circle.members
    .filter(({ id }) => id !== circle.you)
    .map(({ id, name }): [string, string] => [id, name || t("Anonymous")])
    .sort(([, one], [, other]) => one.localeCompare(other));
  const chosen = useSignal(others[0][0]);
  const [member, name] = others.find(([id]) => id === chosen.value) ?? others[0];
  const handOver = () =>
    ifSure(
      t("Make {name} the founder?", { name }),
      t("You stay a member. Only the founder can rename, lock, remove members and change the link."),
      t("Hand over"),
      () => request("PATCH", api(circle), { founder: member }),
    );
  const remove = () =>
    ifSure(
      t("Remove {name}?", { name }),
      t("They cannot come back by this link. To keep them out in another browser too, change the link."),
      t("Remove"),
      () => request("POST", api(circle, "/remove"), { member }),
    );
  return (
    <div class="stack circle-members">
      <Choice
        id="circle-member"
        label={t("Member")}
        options={others}
        value={member}
        onChange={(id) => (chosen.value = id)}
      />
      <div class="row circle-acts">
        <Button icon="crown" label={t("Hand over")} onClick={handOver} />
        <Button icon="close" label={t("Remove")} onClick={remove} />
      </div>
    </div>
  );
}
