// The one way for a page to use the search. Its worker starts at the first question.
//
//   const found = await askDevice("win", [position], () => stillShown);  // {verdict, moves}, or null

import { boot } from "../server/boot";
import type * as questions from "./questions";

type Questions = typeof questions;

/** For the script to come and the budget to be spent, on a slow link and a slow phone. */
const PATIENCE_MS = 6000;

let worker: Worker | null = null;
let queue: Promise<unknown> = Promise.resolve();

/**
 * Questions are answered in turn, and one that is no longer `wanted` when its turn comes is dropped.
 * Gives null for an answer that is not wanted, and when the worker cannot be had.
 */
export function askDevice<Name extends keyof Questions>(
  question: Name,
  given: Parameters<Questions[Name]>,
  wanted = () => true,
): Promise<ReturnType<Questions[Name]> | null> {
  const answer = queue.then(async () => {
    const found = wanted() ? await answerTo([question, given]) : null;
    return wanted() ? found : null;
  });
  queue = answer.catch(() => null);
  return answer;
}

function answerTo(message: unknown) {
  return new Promise<any>((resolve) => {
    worker ??= new Worker(boot.files.search);
    worker.postMessage(message);
    const finish = (answer: unknown) => [clearTimeout(timer), resolve(answer)];
    const giveUp = () => {
      worker?.terminate();
      worker = null;
      finish(null);
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = giveUp;
  });
}
