import assert from "node:assert/strict";
import { test } from "node:test";
import { inTurn } from "../../ui/i18n/messages";

test("sentences are parted by a space, except after a full-width stop", () => {
  assert.equal(inTurn("You won!", false, "", "It took a minute."), "You won! It took a minute.");
  assert.equal(inTurn("你赢了！", "用时 1 分钟。", "再来？"), "你赢了！用时 1 分钟。再来？");
});
