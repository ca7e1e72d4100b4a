import assert from "node:assert/strict";
import { test } from "node:test";
import { isLegal, isWon, moveOf, positionAfter, takesOf } from "../../ui/engine/position";
import { cardsOf } from "../../ui/engine/shuffle";
import { FIRST_DEALS, stepOfTheRules, stepToWin } from "../../ui/play/lesson-steps";
import { fromPython } from "./from-python.js";

const lessons = fromPython("plain_games").map((setup) => ({ setup, lesson: FIRST_DEALS[setup.rules.game] }));
const after = (setup, deal, moves) => positionAfter({ ...setup, cards: cardsOf(deal) }, moves);

test("following the lesson wins every game's first deal, in whichever order its kings are taken", () => {
  for (const { setup, lesson } of lessons) {
    for (const which of [0, -1]) {
      const moves = [];
      while (!isWon(after(setup, lesson.deal, moves))) {
        const [position, step] = [after(setup, lesson.deal, moves), stepToWin(setup, lesson, moves)];
        const kings = takesOf(position).filter((take) => take.length === 1);
        assert.ok(step && isLegal(position, step.move), setup.rules.game);
        assert.equal(step.kind === "draw" || step.kind === "redeal", !takesOf(position).length);
        moves.push(step.kind === "king" ? moveOf(position, kings.at(which)) : step.move);
      }
    }
  }
});

test("a player who leaves the win is no longer led", () => {
  for (const { setup, lesson } of lessons.filter(({ setup }) => setup.rules.game !== "giza"))
    assert.equal(stepToWin(setup, lesson, ["draw", "draw"]), null, setup.rules.game);
});

test("on another deal it shows one pair, and leaves the choice of any other to the player", () => {
  const { setup } = lessons.find(({ setup }) => setup.rules.game === "pharaoh");
  for (let deal = 1300; deal <= 1340; deal++) {
    const moves = [];
    const next = () => stepOfTheRules(after(setup, deal, moves), moves).move;
    while (next()) {
      if (next() === "draw") assert.deepEqual(takesOf(after(setup, deal, moves)), []);
      moves.push(next());
    }
    assert.equal(moves.filter((move) => move.includes("+")).length, 1);
  }
});
