// The solver page. The text box holds the deal: typing there fills the tiles, and tapping them rewrites it.

import { ApiError, request } from "../../api.js";
import { boot } from "../../boot.js";
import { t } from "../../i18n/messages.js";
import { withSuits } from "../../ui/cards/names.js";
import { find } from "../../ui/dom.js";
import { announce, clearAnswer, showAnswer } from "./answer.js";
import { choose, chosen, plainGame, queryFor } from "./choices.js";
import { hasSuits } from "./draft.js";
import { Editor } from "./editor.js";
import { keep, kept } from "./storage.js";

const TYPING_PAUSE_MS = 200;
const ASK_AGAIN_MS = 700;

const form = find(".solver-form", HTMLFormElement);
const typed = find("#typed", HTMLTextAreaElement);
const problem = find("#problem", HTMLElement);
const editorSection = find("#editor", HTMLElement);
const answerSection = find("#answer", HTMLElement);
const editor = new Editor(editorSection, () => {
  typed.value = editor.text;
  changed();
});

/** Grows with everything that the player does, so that a slow answer to an older question is dropped. */
let turn = 0;
let timer = 0;

function nextTurn() {
  clearTimeout(timer);
  return ++turn;
}

/** @param {string} text @param {boolean} firmly False while the player may simply not have finished. */
function tell(text, firmly) {
  problem.replaceChildren(...withSuits(text));
  problem.className = firmly ? "field-error" : "muted";
  typed.ariaInvalid = String(firmly && text !== "");
}

/** @param {boolean} answering */
function showSection(answering) {
  if (!answering) clearAnswer();
  editorSection.hidden = answering;
  answerSection.hidden = !answering;
}

/** The deal was edited, so no answer or link holds any longer. */
function changed() {
  nextTurn();
  tell("", false);
  showSection(false);
  keep({ ...chosen(), text: typed.value });
  if (location.search) history.replaceState(null, "", location.pathname);
}

/**
 * Shows what the server makes of the text. Gives the deal in the short form for links, if it is sound.
 * @param {boolean} firmly
 */
async function read(firmly) {
  const mine = nextTurn();
  const reading = await request("POST", "/api/solver/read", { deal: typed.value });
  if (mine !== turn) return null;
  editor.load(reading.cards);
  if (!reading.problem) {
    tell("", false);
    return String(reading.number ?? reading.cards.join(""));
  }
  // The tiles explain their own faults, where the player is looking.
  const tapped = typed.value !== "" && typed.value === editor.text && !editor.sound;
  tell(tapped && typed.value.includes("?") ? "" : reading.problem, firmly);
  if (!firmly) return null;
  showSection(false);
  if (tapped) editor.attend();
  else problem.scrollIntoView({ block: "nearest" });
  return null;
}

/** @param {boolean} goThere Whether to bring the answer into view. */
async function solve(goThere) {
  const deal = await read(true);
  if (!deal) return;
  const choices = chosen();
  const query = queryFor(deal);
  const question = choices.question === "win" ? "" : `&question=${choices.question}`;
  history.replaceState(null, "", `?game=${choices.game}&${query}${question}`);
  find("#play", HTMLAnchorElement).href = `/play/${choices.game}?${query}`;
  clearAnswer();
  showSection(true);
  announce("waiting", t("Solving…"), "");
  if (goThere) {
    answerSection.focus({ preventScroll: true });
    answerSection.scrollIntoView({ block: "nearest" });
  }
  await ask({ ...choices, deal }, turn);
}

/** @param {{deal: string, question: string}} asked @param {number} mine */
async function ask(asked, mine) {
  const solution = await request("POST", "/api/solver/solve", asked);
  if (mine !== turn) return;
  if (solution.ready) return showAnswer(solution, asked.question, hasSuits(editor.cells));
  announce(
    "waiting",
    t("Warming up…"),
    t("The server is still preparing its solver. Your answer will appear here."),
  );
  timer = setTimeout(() => safely(ask(asked, mine)), ASK_AGAIN_MS);
}

/** @param {Promise<unknown>} work */
function safely(work) {
  const mine = turn;
  work.catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    if (mine !== turn) return;
    if (answerSection.hidden || answerSection.dataset.verdict !== "waiting") tell(error.message, true);
    else announce("failed", t("No answer"), error.message);
  });
}

typed.addEventListener("input", () => {
  changed();
  if (typed.value.trim()) timer = setTimeout(() => safely(read(false)), TYPING_PAUSE_MS);
  else editor.load([]);
});

// Cards may need several lines, but a number is complete.
typed.addEventListener("keydown", (event) => {
  const complete = event.ctrlKey || event.metaKey || /^\s*#?\d+\s*$/.test(typed.value);
  if (event.key !== "Enter" || event.shiftKey || !complete) return;
  event.preventDefault();
  safely(solve(true));
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  safely(solve(true));
});

form.addEventListener("change", ({ target }) => {
  if (target === typed) return;
  const tapped = typed.value === editor.text;
  editor.arrange(plainGame().layout);
  if (tapped) typed.value = editor.text;
  if (answerSection.hidden) keep({ ...chosen(), text: typed.value });
  else safely(solve(false));
});

find("#done", HTMLElement).addEventListener("click", () => safely(solve(true)));
find("#find-best", HTMLElement).addEventListener("click", () => {
  choose({ question: "best" });
  safely(solve(true));
});
find("#edit", HTMLElement).addEventListener("click", () => {
  nextTurn();
  showSection(false);
  editor.attend();
});

const draft = location.search ? null : kept();
choose(draft ?? boot.rules);
editor.arrange(plainGame().layout);
typed.value = draft?.text ?? boot.deal;
if (typed.value) safely(draft ? read(false) : solve(true));
