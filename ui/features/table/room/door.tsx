// The way in to a table or an event.

import LOGO from "../../../art/logo.svg";
import { preferences } from "../../../device/preferences";
import { t } from "../../../i18n/messages";
import { joinAs, useNameField } from "./name-form";
import "./door.css";

type Heading = { title: preact.ComponentChildren; summary: string };
type DoorProps = Heading & { company?: preact.VNode; note: string };

export const Porch = ({ title, summary, children }: preact.RenderableProps<Heading>) => (
  <section class="room-stage room-door" aria-labelledby="door-title">
    <div class="panel stack" id="door">
      <img src={LOGO} width="56" height="56" alt="" />
      <div>
        <h2 id="door-title">{title}</h2>
        <p class="muted" id="door-summary">
          {summary}
        </p>
      </div>
      {children}
    </div>
  </section>
);

/** The children are the buttons that submit it. */
export function Door({ company, note, children, ...heading }: preact.RenderableProps<DoorProps>) {
  const { onSubmit, field } = useNameField(
    "door-error",
    t("Your name"),
    (name, button) => joinAs(button === "watch" ? "watch" : "sit", name),
    { id: "door-name", defaultValue: preferences.nickname, enterkeyhint: "go", ...{ "data-landing": true } },
  );
  return (
    <Porch {...heading}>
      {company}
      <form class="stack" noValidate onSubmit={onSubmit}>
        {field}
        <div class="row">{children}</div>
      </form>
      <small id="door-note">{note}</small>
    </Porch>
  );
}
