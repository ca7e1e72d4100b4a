// The browser's rule for benchmarks/fitting_deals.py. The first line in is a ladder. Each later one is an attempt.
// After each line it prints the deals that the next one would be drawn from.

import { createInterface } from "node:readline";
import { dealsThatFit, joinAttempts } from "../ui/play/ladder";

let ladder;
let attempts = [];
const played = new Set();
for await (const line of createInterface({ input: process.stdin })) {
  const told = JSON.parse(line);
  if (ladder) {
    attempts = joinAttempts(attempts, [told]);
    played.add(told.deal);
  }
  ladder ??= told;
  console.log(JSON.stringify(dealsThatFit(ladder, attempts, played)));
}
