import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../../../src/web/page/model/language.js";
import { projectFile } from "../server.js";

/** The path of each phrase, with its kind. */
const shapeOf = (phrase, path = "") =>
  typeof phrase === "object"
    ? Object.entries(phrase).flatMap(([key, each]) => shapeOf(each, `${path}.${key}`))
    : [`${path} ${phrase && typeof phrase}`];

const [english, ...others] = LANGUAGES;

test("no language lacks a phrase, or has one to spare", () => {
  assert.equal(readdirSync(projectFile("src/web/page/languages")).length, LANGUAGES.length);
  for (const language of others)
    assert.deepEqual(shapeOf(language).sort(), shapeOf(english).sort());
});

test("the page names only phrases that exist, uses all, and has no words of its own", () => {
  const names = readdirSync(projectFile("src/web"), { recursive: true });
  const sources = names.filter((name) => /\.(js|html)$/.test(name) && !name.includes("languages"));
  const text = sources.map((name) => readFileSync(projectFile(`src/web/${name}`), "utf8")).join("");
  const named = text.matchAll(/(?:\bt\.|data-(?:text|title|label|placeholder)(?:="|": "))(\w+)/g);
  const used = new Set(["name", ...[...named].map(([, name]) => name)]);
  assert.deepEqual([...used].sort(), Object.keys(english).sort());
  const body = readFileSync(projectFile("src/web/page/index.html"), "utf8").split("</h1>")[1];
  assert.doesNotMatch(body.replace(/<[^>]*>/g, ""), /[a-z]/i);
});
