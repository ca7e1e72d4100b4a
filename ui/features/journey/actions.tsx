// What a player can do in a level or a run, besides playing its board.

import { useState } from "preact/hooks";
import { confirmed, Dialog, showDialog } from "../../components/dialog";
import { Segmented } from "../../components/fields";
import { Replay } from "../../components/game/replay";
import { levelPath } from "../../components/links";
import { attempt } from "../../components/toast";
import { cardsOf } from "../../engine/shuffle";
import { t } from "../../i18n/messages";
import { chooseDeal } from "../../play/dealing";
import { type Game, noteSolutionSeen, onDevice, playing, replaceWith, session } from "../../play/game";
import { goTo } from "../../play/navigation";
import { newTry } from "../../play/opening";
import type { Level } from "../../server/protocol";
import type { Run } from "../../session/log-board";
import { dailyLevel, levelAfter, levelNumbered } from "./levels";

export const runInHand = () => playing().run as Run;

export const nextLevel = () => goTo(levelPath(levelAfter(runInHand().level) ?? 0));

export async function nextBoard() {
  const game = playing();
  const { round } = game;
  const deal = runInHand().deals[round.number] ?? (await chooseDeal(round.rules)).deal;
  // A second tap, while the first waited for its deal, must not use another.
  if (game === session.peek() && game.round.number === round.number) game.act({ type: "next_board", deal });
}

export async function leaveBoard() {
  const { canDeal, spent } = runInHand();
  const cost = t("It uses a spare deal, and you cannot come back to this board.");
  if (!canDeal) await endRun();
  else if (spent || (await confirmed(t("Leave this board?"), cost, t("Next board")))) await nextBoard();
}

export async function startOver() {
  const { level, over, tally, canDeal, spent } = runInHand();
  if (!level && !over && tally.points) return endRun();
  const costsBoards = !over && tally.boards > 1 && (canDeal || !spent);
  if (
    costsBoards &&
    !(await confirmed(t("Start over?"), t("You go back to the first board."), t("Start over")))
  )
    return;
  const left = onDevice();
  const kept = left?.kept.run && (await newTry(left.kept, left.kept.run));
  if (kept && left === onDevice()) await replaceWith({ ...kept, activeAt: Date.now() });
}

export async function watchSolution() {
  const game = playing();
  const { level: id, over, spent, canDeal } = runInHand();
  const level = typeof id === "number" ? levelNumbered(id) : await attempt(dailyLevel(id));
  if (!level || game !== session.peek()) return;
  if (spent && !canDeal && !over) await startOver();
  noteSolutionSeen();
  showDialog(<Solution level={level} round={game.round} />);
}

async function endRun() {
  if (await confirmed(t("End this run?"), t("Your points so far count."), t("End the run")))
    playing().act({ type: "end_run" });
}

function Solution({ level: { deals, proof }, round }: { level: Level; round: Game["round"] }) {
  const [at, setAt] = useState(0);
  return (
    <Dialog id="proof" class="proof wide" title={t("A solution")}>
      {proof.length > 1 && (
        <Segmented
          name="board"
          label={t("Which board")}
          options={proof.map((_, each) => [each, t("Board {number}", { number: each + 1 })])}
          value={at}
          onChange={setAt}
        />
      )}
      <div class="proof-stage">
        <Replay key={at} game={{ ...round, cards: cardsOf(deals[at]), moves: proof[at] }} />
      </div>
    </Dialog>
  );
}
