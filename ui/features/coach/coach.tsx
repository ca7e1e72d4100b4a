// Hints, "Can I win?", its live light, and the lead to a win. docs/reference/routes.md has the requests.
// Whatever is shown belongs to one position, and goes as soon as the board has had another action.

import { computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { withSuits } from "../../components/cards/text";
import { moveInWords } from "../../components/game/replay";
import { attempt } from "../../components/toast";
import { preferences } from "../../device/preferences";
import { slotsOf } from "../../engine/position";
import { dotted, inTurn, t, tn } from "../../i18n/messages";
import { showDeals } from "../../play/dialogs/deals";
import {
  asPlayed,
  cards,
  type Game,
  isOnlyLookedAt,
  noteHelp,
  noteLostAfter,
  noteSolutionSeen,
  onDevice,
  playing,
  session,
  shown,
} from "../../play/game";
import { dismissReturn } from "../../play/navigation";
import { askSolver, reasonOf, WARMING_UP } from "../../server/api";
import type { Session } from "../../session/session";
import { hintFor } from "./hint";
import { type Asking, outlookOf, type Verdict } from "./outlook";
import { openReview } from "./review";

type Advice = {
  mode: keyof typeof TITLES;
  title: string;
  words: ComponentChildren;
  action?: { label: string; onClick: () => unknown };
  busy?: boolean;
  offerLight?: boolean;
};

type Light = { icon?: string; title?: string; "data-verdict"?: string; "data-stale"?: true };
type Question<Answer> = (game: Session & Game, how: Asking) => Promise<Answer | null>;
type Extras = Partial<Advice> & { move?: string | null };

const TITLES = { hint: t("Hint"), outlook: t("Peeking at the unseen cards"), lead: t("The way to win") };
const VERDICTS = {
  winnable: { icon: "check", title: t("Yes, you can still win.") },
  no_longer_winnable: { icon: "cross", title: t("No, not any more.") },
  never_winnable: { icon: "cross", title: t("No, this deal never could be won.") },
  unknown: { icon: "question", title: t("Not known.") },
};
/** The light waits out a run of quick moves. */
const LIGHT_DELAY_MS = 250;

export const advice = signal<Advice | null>(null);
/** The move that the panel is showing, as a hint or as a step of the way to win. */
export const coachMove = signal<string | null>(null);
/** What the live light adds to the button of "Can I win?": the colour and the sign of the answer. */
export const light = signal<Light>({});

const isLoss = ({ state }: Verdict) => state.endsWith("_winnable");

const position = computed(() => `${shown.value?.deal} ${shown.value?.board.last}`);
/** Grows whenever the panel's last question stops mattering. */
let turn = 0;
/** While leading, a whole won game from the deal's start. */
let line: string[] = [];

export async function askForHint() {
  const hint = await consult("hint", hintFor);
  if (hint)
    say("hint", withSuits(hint.reason), { move: hint.move, title: dotted(TITLES.hint, hint.idea_name) });
}

export async function askOutlook() {
  const answer = await consult("outlook", verdictOn);
  if (answer) showVerdict(answer);
}

export function closeCoach() {
  if (document.activeElement?.closest(".coach")) cards.focus();
  turn++;
  advice.value = null;
  coachMove.value = null;
  cards.mark("hint", []);
}

/** Of a game on the device, it sends all that is needed. */
export const reviewGame = () =>
  attempt(async () => {
    const game = playing();
    const { run, round, board } = game;
    const coached = onDevice()?.coached;
    if (coached) {
      return openReview({
        played: { ...asPlayed(game), coached, ...(run && { run: { goal: run.goal } }) },
        deal: round.deal,
        playOn: run?.over || board.state === "won" ? undefined : (moves) => game.rewindTo(moves),
        onShown({ moves, turning_point: point }) {
          noteSolutionSeen();
          if (point) noteLostAfter(game, moves.slice(0, point.index + 1));
        },
      });
    }
    await game.stored();
    openReview({ code: game.code, round: game.round.number });
  });

async function lead() {
  const game = playing();
  if (game.endedByChoice) game.rewindTo(game.board.moves);
  line = [];
  const answer = await consult("lead", verdictOn);
  if (answer?.state !== "winnable") return answer && showVerdict(answer);
  line = [...(game.board.history ?? []), ...(answer.moves ?? [])];
  showStep();
}

function showStep() {
  const game = playing();
  const move = line[game.board.moves];
  const left = line.length - game.board.moves;
  const title = tn("The way to win · {count} move", "The way to win · {count} moves", left);
  const action = { label: t("Play it"), onClick: () => game.move(line[game.board.moves]) };
  say("lead", moveInWords(game.position, move), { move, title, action });
}

function showVerdict(verdict: Verdict) {
  const { state, undo, reason } = verdict;
  const rewind = () => {
    playing().rewindTo(playing().board.moves - (undo ?? 0));
    askOutlook();
  };
  const action = {
    winnable: { label: t("Show me how"), onClick: lead },
    no_longer_winnable: undo
      ? { label: tn("Rewind {count} move", "Rewind {count} moves", undo), onClick: rewind }
      : undefined,
    never_winnable: { label: t("Winnable deals"), onClick: showDeals },
    unknown: undefined,
  }[state];
  const cause = state === "unknown" ? t("The solver could not settle this position in time.") : reason;
  const words = [<b data-verdict={state}>{VERDICTS[state].title}</b>, cause && [" ", withSuits(cause)]];
  say("outlook", words, { action, offerLight: true });
  if (reason === undefined && isLoss(verdict)) addReason(verdict);
}

/** The verdict is whole without the server's reason for a loss, so a failure is not told. */
async function addReason(verdict: Verdict) {
  const mine = turn;
  const asked = askSolver("/api/coach/outlook", asPlayed(playing()), { wanted: () => mine === turn });
  const { state, reason } = (await asked.catch(reasonOf)) ?? {};
  if (reason && state === verdict.state) showVerdict({ ...verdict, reason });
}

function say(mode: Advice["mode"], words: ComponentChildren, { move, ...more }: Extras = {}) {
  dismissReturn();
  cards.mark("hint", move ? slotsOf(playing().position, move) : []);
  coachMove.value = move ?? null;
  advice.value = { mode, title: TITLES[mode], words, ...more };
}

/** Asks on the panel's behalf. */
async function consult<Answer>(mode: Advice["mode"], question: Question<Answer>) {
  const mine = ++turn;
  // A button that has the focus stays, to keep it from step to step.
  const label = document.activeElement?.closest(".coach-actions") && advice.peek()?.action?.label;
  say(mode, t("Thinking…"), { busy: true, action: label ? { label, onClick() {} } : undefined });
  const [wanted, onWait] = [() => mine === turn, () => say(mode, WARMING_UP)];
  try {
    return await ask(question, wanted, onWait);
  } catch (error) {
    const reason = reasonOf(error);
    if (wanted()) say(mode, reason);
    return null;
  }
}

/** Null if the board has changed since. An answer counts as help only once it has come. */
async function ask<Answer>(question: Question<Answer>, stillWanted: () => boolean, onWait?: () => void) {
  const game = playing();
  const { last } = game.board;
  const wanted = () => game === session.peek() && last === game.board.last && stillWanted();
  const answer = await question(game, { wanted, onWait });
  if (answer) noteHelp();
  return answer;
}

async function verdictOn(game: Session & Game, how: Asking) {
  const verdict = await outlookOf(game, how);
  if (verdict && isLoss(verdict))
    noteLostAfter(game, game.board.history?.slice(0, game.board.moves + 1 - (verdict.undo ?? 1)));
  return verdict;
}

session.subscribe(() => {
  closeCoach();
  light.value = {};
});

position.subscribe(() => {
  const game = session.peek();
  if (advice.peek()?.mode !== "lead" || !game || game.board.state === "won" || game.endedByChoice)
    closeCoach();
  else if (line.length && game.board.history?.every((move, index) => move === line[index])) showStep();
  else lead();
});

effect(() => {
  const [isOn, asked] = [preferences.live_verdict, position.value];
  const game = shown.peek();
  // Asking would count as help in a game that the player never meant to play.
  const isUnasked = isOnlyLookedAt() && !advice.peek();
  if (!isOn || !game || game.run || game.puzzle || !onDevice() || game.board.state === "won" || isUnasked) {
    light.value = {};
    return;
  }
  const before = light.peek();
  light.value = { ...before, "data-stale": true };
  const timer = setTimeout(async () => {
    const wanted = () => preferences.live_verdict && asked === position.peek();
    const answer = await ask(verdictOn, wanted).catch((error) => void reasonOf(error));
    const state = answer?.state ?? "unknown";
    if (!wanted()) return;
    light.value = { ...VERDICTS[state], "data-verdict": state };
    if (state !== before["data-verdict"]) cards.announce(inTurn(t("Can I win?"), VERDICTS[state].title));
  }, LIGHT_DELAY_MS);
  return () => clearTimeout(timer);
});
