// Usage: node bundle.mjs NODE_MODULES. Bundles this folder's scripts/ and styles/ into out/, and
// lists in packages.json the packages that went in, for their licenses.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const [modules = ""] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(`${modules}/`)("esbuild");

/** Fonts and pictures that a stylesheet, such as an edition's house.css, may name. */
const BESIDE_STYLES = ["woff2", "woff", "ttf", "otf", "svg", "png", "jpg", "jpeg", "webp", "gif"];

/** @type {import("esbuild").BuildOptions[]} */
const bundles = [
  {
    entryPoints: ["scripts/shell.js", "scripts/engine/sw.js"],
    define: { "process.env.NODE_ENV": '"production"' },
    // A browser that is too old for the engine must still run the code that tells it so.
    target: "es2018",
  },
  {
    entryPoints: ["scripts/engine/worker.js", "scripts/**/*.lazy.js"],
    external: ["node:*", "ws"],
    format: "esm",
  },
  {
    entryPoints: ["styles/book.css"],
    loader: Object.fromEntries(BESIDE_STYLES.map((kind) => [`.${kind}`, "file"])),
    assetNames: "[name].[hash]",
    target: ["safari17", "firefox125", "chrome120"],
  },
];

const packages = new Set();
for (const options of bundles) {
  const { metafile } = await esbuild.build({
    ...options,
    bundle: true,
    minify: true,
    metafile: true,
    nodePaths: [modules],
    outdir: "out",
    entryNames: "[name]",
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/node_modules\/((?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+)/);
    if (folder) packages.add(folder[1]);
  }
}
writeFileSync("packages.json", JSON.stringify([...packages]));
