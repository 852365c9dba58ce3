// Steps through a game of the report. replay.rs describes the data.

/** @typedef {[drawing: number, x: number, y: number, move: string]} Mark */
/** @typedef {[board: number, first: number, steps: number[][]]} Game */

const SIDES = ["rail", "road"];

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const place = /** @type {HTMLInputElement} */ (byId("place"));

/** @type {{ drawings: string[], marks: Mark[], games: Game[] }} */
const { drawings, marks, games } = JSON.parse(byId("replays").textContent ?? "");
let game = games[0];
let names = ["", ""];

function drawMark(/** @type {number} */ number, /** @type {boolean} */ isLatest) {
  const [drawing, x, y] = marks[number];
  return `<g class="${isLatest ? "latest" : ""}" transform="translate(${x} ${y})">${drawings[drawing]}</g>`;
}

function show() {
  const [board, first, steps] = game;
  const count = place.valueAsNumber;
  /** @type {Set<number>} */
  const present = new Set();
  for (const number of steps.slice(0, count + 1).flatMap((step) => step.slice(2))) {
    if (!present.delete(number)) present.add(number);
  }
  const latest = count > 0 ? steps[count][2] : undefined;
  const layer = (/** @type {number} */ number) =>
    number === latest ? 2 : marks[number][3] ? 1 : 0;
  const drawn = [...present].sort((one, other) => layer(one) - layer(other));
  const pieces = drawn.map((number) => drawMark(number, number === latest));
  byId("board").innerHTML = drawings[board].replace("</svg>", `${pieces.join("")}</svg>`);

  const move = `${SIDES[(first + count + 1) % 2]} ${latest === undefined ? "pass" : marks[latest][3]}`;
  byId("move").textContent =
    count > 0 ? `Move ${count} of ${steps.length - 1}: ${move}` : "The start";
  SIDES.forEach((side, index) => {
    byId(side).textContent = `${names[index]} (${side}): penalty ${steps[count][index]}`;
  });
}

function open(/** @type {HTMLElement} */ button) {
  const pairing = button.closest("details")?.querySelectorAll("summary b") ?? [];
  names = [...pairing].map((name) => name.textContent ?? "");
  if (button.dataset.rail === "1") names.reverse();
  game = games[Number(button.dataset.replay)];
  byId("title").textContent = button.textContent;
  byId("outcome").replaceChildren(button.nextElementSibling?.cloneNode(true) ?? "");
  place.max = String(game[2].length - 1);
  place.value = "0";
  show();
  dialog.showModal();
}

function step(/** @type {number} */ moves) {
  place.valueAsNumber += moves;
  show();
}

place.addEventListener("input", show);
dialog.addEventListener("keydown", (event) => {
  // The slider takes the arrows itself.
  if (event.target === place) return;
  if (event.key === "ArrowLeft") step(-1);
  if (event.key === "ArrowRight") step(1);
});
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.replay) open(target);
  if (target.dataset.step) step(Number(target.dataset.step));
});
