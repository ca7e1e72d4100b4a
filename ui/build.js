// Builds ui/ into src/khufu/static, which the server sends as it is.
//
//   node ui/build.js           builds once
//   node ui/build.js --watch   builds again after each change
//   node ui/build.js --check   fails if src/khufu/static is not what a build would write
//
// Each `NAME.page.ts` or `NAME.page.tsx` becomes one script and one style sheet. They share no chunks, so a
// page needs two requests. A worker is a script of its own, which the service worker keeps with the rest.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const STATIC = join(ROOT, "src/khufu/static");
const PAGE = /\.page\.tsx?$/;
const WORKER = /[.-]worker\.ts$/;
const ART = /\.(svg|png)$/;
const HASH = /-\w{8}(?=\.\w+$)/;

const entryPoints = readdirSync(join(ROOT, "ui"), { encoding: "utf8", recursive: true })
  .filter((path) => PAGE.test(path) || ART.test(path) || WORKER.test(path))
  .sort()
  .map((path) => ({ in: join("ui", path), out: ART.test(path) ? `${basename(path)}.unused` : nameOf(path) }));

/** @param {string} path */
function nameOf(path) {
  return basename(path).split(".")[0];
}

/** What belongs in the folder, by name. @param {import("esbuild").BuildResult} result */
function filesOf({ outputFiles = [], metafile }) {
  // An entry that is art also yields a script with its address, which nothing needs.
  const built = outputFiles.filter(({ path }) => !path.includes(".unused"));
  const files = new Map(built.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
  const manifest = Object.fromEntries([...files.keys()].sort().map((name) => [name.replace(HASH, ""), name]));
  files.set("manifest.json", Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
  return files.set("LICENSES.txt", Buffer.from(licencesOf(Object.keys(metafile?.inputs ?? {}))));
}

/** @param {string[]} inputs */
function licencesOf(inputs) {
  const packages = inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return [...new Set(packages)]
    .sort()
    .map((name) => `${name}\n\n${readFileSync(join(ROOT, "node_modules", name, "LICENSE"), "utf8").trim()}\n`)
    .join("\n\n");
}

/** @param {Map<string, Buffer>} files */
function write(files) {
  mkdirSync(STATIC, { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(STATIC, name), contents);
  for (const name of readdirSync(STATIC)) if (!files.has(name)) rmSync(join(STATIC, name));
}

/** @param {Map<string, Buffer>} files */
function check(files) {
  const stale = [...new Set([...files.keys(), ...readdirSync(STATIC)])].filter(
    (name) => !existsSync(join(STATIC, name)) || !files.get(name)?.equals(readFileSync(join(STATIC, name))),
  );
  if (!stale.length) return;
  console.error(`src/khufu/static is out of date. Run \`make ui\`. These differ: ${stale.join(", ")}`);
  process.exitCode = 1;
}

const use = process.argv.includes("--check") ? check : write;
const builder = await context({
  absWorkingDir: ROOT,
  entryPoints,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  outdir: STATIC,
  publicPath: "/static",
  loader: { ".svg": "file", ".png": "file" },
  target: ["safari15.6", "chrome108", "firefox121"],
  jsx: "automatic",
  jsxImportSource: "preact",
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  preserveSymlinks: true,
  metafile: true,
  write: false,
  logLevel: "warning",
  plugins: [
    {
      name: "static",
      setup: (build) => build.onEnd((result) => void (result.errors.length || use(filesOf(result)))),
    },
  ],
});

if (process.argv.includes("--watch")) await builder.watch();
else {
  await builder.rebuild().catch(() => {
    process.exitCode = 1;
  });
  await builder.dispose();
}
