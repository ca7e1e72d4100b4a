// The solver's page: a form, with the tiles or the answer beside it.

import { plainDigits } from "../../engine/digits.js";
import "../../shell/shell.js";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withSuits } from "../../components/cards/text.jsx";
import { Icon } from "../../components/icon.jsx";
import { t } from "../../i18n/messages.js";
import { ChoiceFields } from "./choices.jsx";
import { Editor } from "./editor.jsx";
import { Answer, hidesSuits } from "./guide.jsx";
import { changeChoices, now, open, problem, solve, solved, text, type } from "./solving.js";
import { Steps } from "./steps.jsx";
import "./solver.css";
import "./solver-editor.css";
import "./solver-guide.css";

function Solver() {
  const { plan, done } = now.value ?? {};
  return (
    <div class={hidesSuits.value ? "solver without-suits" : "solver"}>
      <form class="solver-form panel stack" autocomplete="off" onSubmit={submit}>
        <h1>{t("Solver")}</h1>
        <TextField />
        <ChoiceFields onChange={changeChoices} />
        <button type="submit" class="button primary">
          <Icon name="key" />
          {t("Solve")}
        </button>
      </form>
      <Editor hidden={Boolean(solved.value)} />
      <Answer />
      {plan && plan.answer.moves.length > 0 && (
        <Steps start={plan.from} moves={plan.answer.moves} done={done} />
      )}
    </div>
  );
}

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  solve();
}

function TextField() {
  const line = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const wrong = problem.value;
  useLayoutEffect(() => {
    if (wrong?.firm) line.current?.scrollIntoView({ block: "nearest" });
  }, [wrong]);
  /** Cards may need several lines, but a number is complete. @param {KeyboardEvent} event */
  const press = (event) => {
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
        autocorrect="off"
        value={text.value}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={press}
      />
      <p id="problem" class={wrong?.firm ? "field-error" : "muted"} aria-live="polite" ref={line}>
        {wrong && withSuits(wrong.words)}
      </p>
    </div>
  );
}

const page = /** @type {HTMLElement} */ (document.getElementById("content"));
open();
page.replaceChildren();
render(<Solver />, page);
