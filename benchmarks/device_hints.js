// How many winnable deals are won by following every hint that a device gives without the server.
//
//   node --import tsx benchmarks/device_hints.js GAME [DEALS] [FIRST]

import { fromPython } from "../tests/js/from-python.js";
import { isWon, startPosition, step, unseenSlots } from "../ui/engine/position";
import { cardsOf } from "../ui/engine/shuffle";
import { hint, win } from "../ui/search/questions";

const [game = "pharaoh", deals = 300, first = 2_000_001] = process.argv.slice(2);
const { rules, layout, rows } = fromPython("first_deals").find(({ rules }) => rules.game === game);
const times = [];

function wonByHints(position) {
  while (!isWon(position)) {
    const unseen = unseenSlots(position);
    const cards = position.cards.map((card, slot) => (unseen.includes(slot) ? null : card));
    const before = process.cpuUsage();
    const { move } = hint({ ...position, cards });
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    if (!move) return false;
    position = step(position, move);
  }
  return true;
}

let [played, won] = [0, 0];
for (let deal = Number(first); played < Number(deals); deal++) {
  const start = startPosition({ rules, layout, rows, cards: cardsOf(deal) });
  if (win(start, 5_000_000).verdict !== "win") continue;
  played++;
  if (wonByHints(start)) won++;
}

const margin = 196 * Math.sqrt((won * (played - won)) / played ** 3);
const at = (share) => times.sort((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);
console.log(`${game}: won ${won} of ${played}, ${((100 * won) / played).toFixed(1)}% ± ${margin.toFixed(1)}`);
console.log(`${times.length} hints, in ms of CPU: p50 ${at(0.5)}, p95 ${at(0.95)}, worst ${at(1)}`);
