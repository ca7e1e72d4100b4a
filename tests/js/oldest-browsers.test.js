import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { data, namesGivenIn, OLDEST, since, tooNewInScript, tooNewInStyles } from "./compatibility.js";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

function sources(ending) {
  const names = readdirSync(new URL("ui/", ROOT), { recursive: true });
  return names.filter((name) => ending.test(name)).map((name) => [name, read(`ui/${name}`)]);
}

/** Each module that ui/ imports from a package, whole, as the build would find it. */
function libraries() {
  const named = sources(/\.tsx?$/).flatMap(([, source]) => [
    ...source.matchAll(/^(?:import|\}).* from "([^.].*)";$/gm),
  ]);
  return [...new Set(["preact/jsx-runtime", ...named.map(([, name]) => name)])].map((name) => {
    const stdin = { contents: `export * from "${name}"`, resolveDir: fileURLToPath(ROOT) };
    return [name, buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles[0].text];
  });
}

/** Newer than the oldest browsers, which play as well without them. */
const DISPENSABLE = new Set([
  // Used only where the browser has them.
  "Intl.Segmenter",
  ".segment",
  "navigator.share",
  "navigator.userActivation",
  ".hasBeenActive",
  // For a mouse, or for one system alone.
  ...["default", "grab", "grabbing", "not-allowed", "pointer"].map((shape) => `cursor: ${shape}`),
  "resize",
  "@media (forced-colors)",
  "forced-color-adjust",
  "font-family: ui-monospace",
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  // Polish.
  "align-content: safe",
  "contain: inline-size",
  "container",
  "container-type",
  "content-visibility",
  "field-sizing",
  "overscroll-behavior",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
]);

function faults(files, check) {
  assert.ok(files.length > 0);
  return files.flatMap(([file, source]) =>
    check(source)
      .filter((feature) => !DISPENSABLE.has(feature))
      .map((feature) => `${file}: ${feature}`),
  );
}

test("the scripts run in the oldest browsers", () => {
  const scripts = sources(/\.tsx?$/);
  // A signal has `subscribe`.
  const ours = new Set(["subscribe", ...scripts.flatMap(([, source]) => namesGivenIn(source))]);
  assert.deepEqual(
    faults(scripts, (source) => tooNewInScript(source, ours)),
    [],
  );
});

test("the libraries that are bundled with them do too", () => {
  const bundled = libraries();
  for (const name of ["preact", "@preact/signals", "idb"]) assert.ok(new Map(bundled).has(name), name);
  // Preact asks whether `moveBefore` exists. Signals use `Symbol.dispose` only as a key, for which undefined
  // serves, and the other two names are their own. tests/browser/test_old_browsers.py plays without them.
  const harmless = [".moveBefore", "Symbol.dispose", ".dispose", ".displayName"];
  assert.deepEqual(
    faults(bundled, (source) => tooNewInScript(source).filter((feature) => !harmless.includes(feature))),
    [],
  );
});

test("the styles hold in the oldest browsers", () => {
  assert.deepEqual(faults(sources(/\.css$/), tooNewInStyles), []);
});

test("the check finds what is too new, and accepts a fallback", () => {
  assert.deepEqual(
    tooNewInScript("AbortSignal.timeout(1); a.toSorted().at(0); requestIdleCallback(f); /(?<=a)/"),
    ["AbortSignal.timeout", ".toSorted", "requestIdleCallback", "lookbehind"],
  );
  assert.deepEqual(tooNewInScript("<ol>{a.toSorted()}</ol>"), [".toSorted"]);
  assert.deepEqual(tooNewInStyles("a { overflow: clip; width: 1cqw; user-select: none; &:dir(rtl) {} }"), [
    "overflow: clip",
    "cqw",
    "user-select",
    "nesting",
    ":dir",
  ]);
  const fallback = "@supports not (width: 1cqw) { a { width: 1vw } }";
  assert.deepEqual(tooNewInStyles(`a { width: 1cqw } ${fallback}`), []);
  assert.deepEqual(tooNewInStyles(`b { width: 1cqw } ${fallback}`), ["cqw"]);
});

test("the notice shows in just the browsers that are older, and the README names them", () => {
  const gate = "@supports selector(:modal) and selector(:has(*)) and (height: 1dvh)";
  assert.ok(read("ui/shell/shell.css").includes(gate));
  const { selectors, types } = data.css;
  const features = [selectors.modal, selectors.has, types.length.viewport_percentage_units_dynamic];
  for (const [browser, version] of Object.entries(OLDEST)) {
    assert.equal(Math.max(...features.map((feature) => since(feature, browser))), version);
  }
  const named = `Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome} or Firefox ${OLDEST.firefox}`;
  for (const file of ["README.md", "src/khufu/templates/base.html"])
    assert.ok(read(file).includes(named), file);
});
