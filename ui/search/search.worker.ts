// Answers the questions of `askDevice`, away from the thread that handles taps.

import * as questions from "./questions";

const answers: Record<string, (...given: any[]) => unknown> = { ...questions };

self.onmessage = ({ data: [question, given] }) => postMessage(answers[question](...given));
