import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const PYTHON = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";

/** The cases that the function of this name in from_python.py gives. */
export function fromPython(name) {
  const options = { cwd: new URL("../..", import.meta.url), maxBuffer: Number.POSITIVE_INFINITY };
  const cases = JSON.parse(execFileSync(PYTHON, ["-m", "tests.js.from_python", name], options));
  assert.ok(cases.length);
  return cases;
}
