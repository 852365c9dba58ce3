// Games that go out and come in: links, files, collections and positions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { projectFile } from "../server.js";
import { EXAMPLE, browserTest, recordOf } from "./support.js";

const sample = (name) => readFileSync(projectFile(`tests/formats/${name}`), "utf8");
const fragment = (value) => `#game1=${deflateSync(JSON.stringify(value)).toString("base64url")}`;

async function follow(tab, link, place) {
  await tab.page.evaluate((hash) => (location.hash = hash), link.slice(link.indexOf("#")));
  if (place) await tab.isAt(place);
}

browserTest("a released link opens, also from a sentence or a broken line", {}, async (tab) => {
  const link = sample("link-1.txt").trim();
  await follow(tab, `${link}).`, "4 / 5");
  assert.equal(await tab.page.textContent("#rail .name"), "Zoë");
  await tab.press("Home");
  await tab.push("#paste");
  await tab.page.fill("#pasted", link.replace(/.{70}/g, "$&\n"));
  await tab.submit("#paste-dialog", "#open-pasted");
  await tab.isAt("4 / 5");
  assert.equal((await tab.stored()).length, 1);
});

browserTest("a bad link gets a message, and what a link holds stays text", {}, async (tab) => {
  const good = fragment(["a", "", recordOf(EXAMPLE, "PB[<img src=x>]C[<i>]")]);
  for (const [link, message] of [
    [good.slice(0, -9), "damaged or cut short"],
    [fragment({ id: 1 }), "damaged or cut short"],
    [fragment(["a", "", " ".repeat(3e6)]), "too large"],
    [fragment(["a", "", "(;GM[1])"]), "Cannot open the link: line 1: this is a record of Go"],
    [`#game1=${"A".repeat(70000)}`, "too large"],
    ["#game2=abc", "newer version"],
  ]) {
    await follow(tab, link);
    await tab.sees("#failure", message);
    await tab.page.click("#failure-dismiss");
  }
  await follow(tab, good, "0 / 5");
  assert.equal(await tab.page.locator("img, i").count(), 0);

  const noise = Buffer.from(crypto.getRandomValues(new Uint8Array(60000))).toString("base64");
  await tab.open(recordOf([], `C[${noise}]`));
  await tab.push("#share");
  await tab.sees("#failure", "too large for a link");
});

browserTest(
  "all games go out to one file, and come back without doubles",
  {},
  async (tab, { openBrowser }) => {
    const dated = (moves, name) => recordOf(moves, `PB[${name}]DT[2026-03-01]`);
    await tab.open(
      [dated(EXAMPLE, "Zoë"), "(;GM[1])", dated(EXAMPLE.slice(0, 2), "Bob")].join("\n"),
    );
    await tab.sees("#done", "2 games added");
    await tab.sees("#failure", "Cannot open game 2 of game.sgf");
    await tab.newGame({ "rail-name": "Eve" });
    await tab.playFit();
    await tab.openLibrary();
    const exported = (await tab.save("#export")).text;
    await tab.page.keyboard.press("Escape");

    const other = await (await openBrowser())();
    await other.open(exported);
    await other.sees("#done", "3 games added under Games.");
    const texts = async (each) => (await each.stored()).map(({ sgf }) => sgf.trim()).sort();
    assert.deepEqual(await texts(other), await texts(tab));

    // One game goes on in the first browser: its old state adds nothing, and its new one brings the move.
    await tab.playFit();
    const later = (await tab.save()).text;
    const files = [exported, later, later].map((text, index) => ({
      name: `${index}.sgf`,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await tab.page.setInputFiles("#file", files);
    await tab.sees("#done", "0 games added under Games, and 5 there already");
    await other.open(later);
    await other.isAt("2 / 2");
    assert.deepEqual([await texts(other), (await texts(tab)).length], [await texts(tab), 3]);
    await other.sees("#done", "Added to your copy: 1 move.");
  },
);

browserTest("a file that is opened again goes back to the work", {}, async (tab) => {
  const file = recordOf(EXAMPLE, "C[Theirs]");
  await tab.open(file);
  await tab.click("#delete");
  await tab.page.fill("#comment", "Mine");
  await tab.page.locator("#moves .commented").waitFor();
  await tab.newGame();
  await tab.open(file.replaceAll(";", "\r\n;").replaceAll("\r\n", ""));
  await tab.isAt("4 / 4");
  assert.deepEqual(
    [await tab.page.inputValue("#comment"), (await tab.stored()).length],
    ["Mine", 1],
  );
});

browserTest(
  "a comment on a line that was deleted and came back corrects nothing",
  {},
  async (tab) => {
    const write = async (text) => {
      await tab.open(recordOf(EXAMPLE, `RI[one]C[Before ${text}]`));
      await tab.click("#to-start");
      await tab.click("#to-end");
      await tab.page.fill("#comment", text);
      await tab.page.locator("#moves .commented").waitFor();
      return (await tab.stored())[0].sgf;
    };
    const saved = await write("First");
    await tab.click("#delete");
    await write("Second");
    await tab.open(saved);
    assert.match((await tab.stored())[0].sgf, /C\[First\nSecond\]/);
  },
);

browserTest("a position string opens as a file does, and can be pasted", {}, async (tab) => {
  const position = "rr1 size=4 turn=road rail_board=a1w-b1e rail_hand=36 road_hand=14,36";
  await tab.open(Buffer.from(`\ufeff${position}\r\n`, "utf16le"), "position.txt");
  await tab.status("Road to move");
  assert.equal(await tab.page.locator("#road .hand button").count(), 2);
  await tab.page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    `= ${position.replace("turn=road", "turn=rail")}`,
  );
  await tab.status("Rail to move");
  await tab.open("rr1 size=4");
  await tab.sees("#failure", "a position needs turn");
});

browserTest("what a file hides is said, and illegal moves block nothing", {}, async (tab) => {
  const file = "(;GM[Rail/Road];B[a3w-b3e](;W[a1n-b1e])(;W[a3w-b3e])(;W[e5w-f5e];B[a3w-b3e]))";
  await tab.open(file);
  await tab.sees("#file-note", "2 variations with an illegal move");
  for (const [keys, button, moves] of [
    [["End"], "#delete", ["a3w-b3e", "e5w-f5e"]],
    [["End", "ArrowDown"], "#promote", ["a3w-b3e", "e5w-f5e", "a1n-b1e"]],
    [[], "#prune", ["a3w-b3e", "a1n-b1e", "e5w-f5e"]],
  ]) {
    for (const key of keys) await tab.press(key);
    await tab.click(button);
    await tab.sees("#done", "2 illegal variations removed");
    assert.deepEqual(await tab.moves(), moves);
    await tab.click("#take-back");
    await tab.sees("#file-note", "2 variations");
  }
});
