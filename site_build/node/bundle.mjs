// Usage: node bundle.mjs NODE_MODULES. Bundles this folder's scripts/ and styles/ into out/.
import { createRequire } from "node:module";

const [modules = ""] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(`${modules}/`)("esbuild");
const common = {
  bundle: true,
  minify: true,
  nodePaths: [modules],
  outdir: "out",
  entryNames: "[name]",
};

await esbuild.build({
  ...common,
  entryPoints: ["scripts/shell.js", "scripts/engine/sw.js"],
  define: { "process.env.NODE_ENV": '"production"' },
  target: "es2022",
});
await esbuild.build({
  ...common,
  entryPoints: ["scripts/engine/worker.js", "scripts/**/*.lazy.js"],
  external: ["node:*", "ws"],
  format: "esm",
});
await esbuild.build({
  ...common,
  entryPoints: ["styles/book.css"],
  loader: { ".woff2": "file" },
  assetNames: "[name].[hash]",
  target: ["safari17", "firefox125", "chrome120"],
});
