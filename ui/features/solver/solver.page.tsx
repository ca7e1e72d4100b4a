// The solver's page: a form, with the tiles or the answer beside it.

import "../../shell/shell";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../components/buttons";
import { withSuits } from "../../components/cards/text";
import { actsOnce } from "../../components/double-taps";
import { plainDigits } from "../../engine/digits";
import { t } from "../../i18n/messages";
import { ChoiceFields } from "./choices";
import { Editor } from "./editor";
import { Answer, hidesSuits } from "./guide";
import { PictureField, receivePictures, stopReading } from "./picture/picture";
import { changeChoices, now, open, problem, solve, solved, text, type } from "./solving";
import { Steps } from "./steps";
import "./solver.css";
import "./solver-editor.css";
import "./solver-guide.css";
import "./picture/picture.css";

function Solver() {
  const { plan, done } = now.value ?? {};
  return (
    <div class={hidesSuits.value ? "solver without-suits" : "solver"}>
      <form class="solver-form panel stack" autocomplete="off" onSubmit={submit}>
        <h1>{t("Solver")}</h1>
        <PictureField />
        <TextField />
        <ChoiceFields onChange={changeChoices} />
        <Button type="submit" look="primary" icon="key" label={t("Solve")} />
      </form>
      <Editor hidden={Boolean(solved.value)} />
      <Answer />
      {plan && plan.answer.moves.length > 0 && (
        <Steps start={plan.from} moves={plan.answer.moves} done={done} />
      )}
    </div>
  );
}

function submit(event: Event) {
  event.preventDefault();
  solve();
}

function TextField() {
  const line = useRef<HTMLParagraphElement | null>(null);
  const wrong = problem.value;
  useLayoutEffect(() => {
    if (wrong?.firm) line.current?.scrollIntoView({ block: "nearest" });
  }, [wrong]);
  /** Cards may need several lines, but a number is complete. */
  const press = (event: KeyboardEvent) => {
    const complete = event.ctrlKey || event.metaKey || /^\s*#?\d+\s*$/.test(plainDigits(text.value));
    if (event.key === "Enter" && !event.shiftKey && complete) submit(event);
  };
  return (
    <div class="field">
      <label for="typed">{t("Deal number or cards")}</label>
      <textarea
        id="typed"
        rows={2}
        dir="ltr"
        placeholder={t("617, or all 52: Jd 2d 9h…")}
        aria-describedby="problem"
        aria-invalid={Boolean(wrong?.firm)}
        spellcheck={false}
        autocapitalize="off"
        // In lower case it would be set as a property, to which any text means on.
        autoCorrect="off"
        value={text.value}
        onInput={(event) => {
          stopReading();
          type(event.currentTarget.value);
        }}
        onKeyDown={press}
      />
      <p id="problem" class={wrong?.firm ? "field-error" : "muted"} aria-live="polite" ref={line}>
        {wrong && withSuits(wrong.words)}
      </p>
    </div>
  );
}

const page = document.getElementById("content") as HTMLElement;
open();
page.replaceChildren();
render(<Solver />, page);
receivePictures();
// A second tap would make a move that the player has not seen, or name a card that did not come up.
actsOnce(".solver-form [type=submit], #done, .guide .keypad, #next[data-before-question]");
