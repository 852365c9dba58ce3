// Prints docs/strategy.md as a page for the board, with its pictures inside.

import { readFileSync } from "node:fs";
import { marked } from "../../tests/node_modules/marked/lib/marked.esm.js";

/** @type {(image: { href: string, text: string }) => string} */
function image({ href, text }) {
  // The board's policy allows only style sheets that are files.
  const svg = readFileSync(`docs/${href}`, "utf8").replace(/<style>.*?<\/style>/gs, "");
  return `<span role="img" aria-label="${text}">${svg.replaceAll("\n", "")}</span>`;
}

const body = marked.use({ renderer: { image } }).parse(readFileSync("docs/strategy.md", "utf8"));
console.log(`<!doctype html>
<html lang="en">
<!-- ${process.argv[2]} -->
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>How to play Rail/Road well</title>
<link rel="icon" href="./icon.svg">
<link rel="stylesheet" href="./board.css">
<link rel="stylesheet" href="./style/article.css">
</head>
<main>
${body}</main>
</html>`);
