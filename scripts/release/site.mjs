// Bundles the static board into a folder, for site.sh. Vite names each file after its contents, so no
// cache can mix two versions.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "../../tests/node_modules/vite/dist/node/index.js";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; base-uri 'none'; form-action 'none'";

const out = process.argv[2];
const [parts, built] = ["target/site-parts", "target/site-built"].map((path) => resolve(path));

fs.mkdirSync(parts, { recursive: true });
const engine = gzipSync(fs.readFileSync("bindings/js/dist/native_bg.wasm"), { level: 9 });
fs.writeFileSync(join(parts, "engine.bin"), engine);

/** @type {(tag: string, attrs: Record<string, string | boolean>) => object} */
const inHead = (tag, attrs) => ({ tag, attrs, injectTo: "head-prepend" });
/** @type {(bundle: object) => object[]} */
const tags = (bundle) => [
  inHead("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
  inHead("link", { rel: "manifest", href: "manifest.json" }),
  inHead("link", { rel: "apple-touch-icon", href: "icon-192.png" }),
  ...Object.keys(bundle)
    .filter((file) => file.endsWith(".bin"))
    .map((href) => inHead("link", { rel: "preload", href, as: "fetch", crossorigin: true })),
];

await build({
  root: "src/web/page",
  base: "./",
  logLevel: "warn",
  resolve: {
    alias: {
      "./host.js": resolve("src/web/site/host.js"),
      "./board.css": resolve("src/notation/board.css"),
      "site-parts": parts,
    },
  },
  plugins: [
    {
      name: "site",
      transformIndexHtml: (_, { bundle, path }) => (path === "/index.html" ? tags(bundle) : []),
    },
  ],
  worker: { format: "es" },
  build: {
    outDir: built,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: ["index", "strategy"].map((name) => resolve(`src/web/page/${name}.html`)),
    },
  },
});

fs.copyFileSync("src/web/site/manifest.json", join(built, "manifest.json"));
for (const size of ["192", "512"]) {
  const icon = execFileSync("rsvg-convert", ["--width", size, "src/web/page/icon.svg"]);
  fs.writeFileSync(join(built, `icon-${size}.png`), icon);
}

const names = fs.readdirSync(built, { recursive: true }).sort();
const files = names.filter((name) => fs.statSync(join(built, name)).isFile());
const worker = fs.readFileSync("src/web/site/service-worker.js", "utf8");
const hash = createHash("sha256").update(worker);
for (const file of files) hash.update(fs.readFileSync(join(built, file)));
const version = `v-${hash.digest("hex").slice(0, 12)}`;
const site = JSON.stringify({ version, files: files.filter((file) => file !== "index.html") });
fs.writeFileSync(join(built, "service-worker.js"), `self.site = ${site};\n${worker}`);
fs.appendFileSync(join(built, "index.html"), `<!-- ${version} -->\n`);

fs.rmSync(join(out, "assets"), { recursive: true, force: true });
fs.cpSync(built, out, { recursive: true });
