// Games by link, and what opening another copy of a game does.

import assert from "node:assert/strict";
import { EXAMPLE, browserTest, recordOf } from "./support.js";

const BY_LINK = { "rail-name": "Ann", road: "far", "road-name": "Bob" };

/** All that the record says of the game, without the order of a node's properties. */
async function contentsOf(tab) {
  const { text } = await tab.save();
  return text.split(";").map((node) =>
    node
      .match(/[A-Z]+\[[^\]]*\]|[()]/g)
      ?.sort()
      .join(""),
  );
}

browserTest(
  "a whole game by links, with an old and a crossed one",
  {},
  async (ann, { openBrowser }) => {
    await ann.newGame({ ...BY_LINK, size: "5" });
    await ann.playFit(30);
    await ann.status("It is Bob's turn: send this link");
    assert.match((await ann.games())[0], /Bob's turn/);
    const first = await ann.link();
    const bob = await (await openBrowser())(first);
    await bob.status("Your move");
    assert.match((await bob.games())[0], /Your turn/);

    // Ann replaces her move while Bob answers it.
    const lost = await bob.playFit();
    await bob.page.fill("#comment", "Too late");
    await ann.press("u");
    const opening = await ann.playFit(41);
    const [fromAnn, fromBob] = [await ann.link(), await bob.link()];
    await ann.follow(fromBob, "This link is old");
    await bob.follow(fromAnn, "The main line has changed");
    await bob.follow(first, "This link is old");
    for (const tab of [ann, bob]) {
      await tab.isAt("1 / 1");
      assert.equal((await tab.moves())[0], opening);
      await tab.sees("#moves .variation", lost);
    }

    for (
      let [own, other] = [bob, ann];
      !(await own.page.isVisible("#again"));
      [own, other] = [other, own]
    ) {
      for (;;) {
        await own.status(/Your move|send this link|You won|You lost|Game over/);
        if (await own.page.isVisible("#send-move")) break;
        await own.playFit();
      }
      await other.follow(await own.link(), "Added to your copy");
    }
    assert.deepEqual(await contentsOf(ann), await contentsOf(bob));
    assert.deepEqual([(await ann.stored()).length, (await bob.stored()).length], [1, 1]);
  },
);

browserTest("corrections, marks and a resignation go by link", {}, async (ann, { openBrowser }) => {
  await ann.newGame({ "rail-name": "Ann", "road-name": "Bob" });
  await ann.playFit();
  await ann.page.fill("#comment", "My plna");
  // Sending the first move makes it a game by link.
  const first = await ann.link();
  await ann.status("It is Bob's turn");
  const bob = await (await openBrowser())(first);
  await ann.page.fill("#comment", "My plan");
  await ann.page.locator("#moves .commented").waitFor();
  await ann.open((await ann.save()).text.replace("C[My plan]", "TE[2]$&"));
  await ann.click("#resign");
  await ann.status("You lost. Road wins: Rail resigned");

  const link = await ann.link();
  await bob.push("#paste");
  await bob.page.fill("#pasted", `Earlier: ${first}\n[10:02] Ann: sorry (really) ${link} see you`);
  await bob.submit("#paste-dialog", "#open-pasted");
  await bob.sees("#done", "1 new or corrected comment, 1 mark, 1 detail");
  await bob.follow(first, "This link is old");
  await bob.status("You won!");
  assert.equal(await bob.page.inputValue("#comment"), "My plan");
  await bob.sees("#moves .move", "!!");
});

browserTest("a game by link can come back to one board", {}, async (tab) => {
  await tab.newGame(BY_LINK);
  await tab.playFit();
  await tab.press("n");
  assert.equal(await tab.page.locator("#board .ghost").count(), 0);
  await tab.page.click("#send-move");
  await tab.submit("#share-dialog", "#both-here");
  await tab.link();
  await tab.status("Bob (Road) to move");
});

browserTest("an older save takes nothing from newer work", {}, async (tab) => {
  await tab.open(recordOf(EXAMPLE, "PB[Ann]"));
  await tab.page.fill("#comment", "A long and wrong note");
  await tab.page.locator("#moves .commented").waitFor();
  const older = (await tab.save()).text;
  await tab.page.fill("#comment", "A long");
  await tab.press("Escape");
  await tab.press("u");
  const move = await tab.playFit(2);
  const newer = (await tab.save()).text;
  await tab.open(older);
  await tab.sees("#done", "You had this game already");
  assert.deepEqual([(await tab.save()).text, (await tab.stored()).length], [newer, 1]);
  assert.equal((await tab.moves())[4], move);
});

browserTest("a file without an id is merged only if that loses nothing", {}, async (tab) => {
  const file = (root, moves) => `(;GM[Rail/Road]PB[Ann]DT[2026-03-01]${root};B[a3w-b3e]${moves})`;
  await tab.open(file("C[One]", "(;W[a1n-b1e])(;W[e5w-f5e])"));
  await tab.open(file("C[Two]", "(;W[e5w-f5e])(;W[a1n-b1e])"));
  await tab.sees("#done", "1 new or corrected comment. The main line has changed");
  assert.deepEqual(await tab.moves(), ["a3w-b3e", "e5w-f5e", "a1n-b1e"]);
  await tab.open(file("", ";W[g5w-h5e]"));
  await tab.open(file("RE[B+R]", ""));
  assert.equal((await tab.stored()).length, 3);
});
