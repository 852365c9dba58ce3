// Steps through a game of the report. replay.rs describes the data.

/** @typedef {[side: number, column: number, row: number, drawing: number, move: string]} Mark */
/** @typedef {[width: number, height: number, first: number, steps: number[][]]} Game */

/** The side of a cell in the drawings. */
const CELL = 40;
const RIM = 22;
const SIDES = ["rail", "road"];
const COLUMNS = "abcdefghjk";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const place = /** @type {HTMLInputElement} */ (byId("place"));

/** @type {{ drawings: string[], marks: Mark[], games: Game[] }} */
const { drawings, marks, games } = JSON.parse(byId("replays").textContent ?? "");
let game = games[0];
let names = ["", ""];

/** Rows count upwards from the bottom left corner. */
const at = (/** @type {number} */ column, /** @type {number} */ row) =>
  `transform="translate(${CELL * column} ${-CELL * (row + 1)})"`;

function drawEmptyBoard(/** @type {number} */ width, /** @type {number} */ height) {
  let svg = "";
  for (let row = 0; row < height; row++) {
    svg += `<text class="label" x="${-RIM / 2}" y="24" ${at(0, row)}>${row + 1}</text>`;
    for (let column = 0; column < width; column++) {
      svg += `<rect class="cell" width="${CELL}" height="${CELL}" ${at(column, row)}/>`;
      if (row === 0)
        svg += `<text class="label" x="${CELL / 2}" y="15" ${at(column, -1)}>${COLUMNS[column]}</text>`;
    }
  }
  return svg;
}

function drawMark(/** @type {number} */ number, /** @type {boolean} */ isLatest) {
  const [side, column, row, drawing, move] = marks[number];
  const classes = move ? `tile ${SIDES[side]}${isLatest ? " latest" : ""}` : "territory";
  return `<g class="${classes}" ${at(column, row)}>${drawings[drawing]}</g>`;
}

function show() {
  const [width, height, first, steps] = game;
  const count = place.valueAsNumber;
  /** @type {Set<number>} */
  const present = new Set();
  for (const number of steps.slice(0, count + 1).flatMap((step) => step.slice(2))) {
    if (!present.delete(number)) present.add(number);
  }
  const latest = count > 0 ? steps[count][2] : undefined;
  const layer = (/** @type {number} */ number) =>
    number === latest ? 2 : marks[number][4] ? 1 : 0;
  const drawn = [...present].sort((one, other) => layer(one) - layer(other));
  const box = [-RIM, -CELL * height - RIM, CELL * width + 2 * RIM, CELL * height + 2 * RIM];
  byId("board").setAttribute("viewBox", box.join(" "));
  byId("board").innerHTML =
    `<rect class="frame" x="${box[0]}" y="${box[1]}" width="${box[2]}" height="${box[3]}" rx="8"/>` +
    drawEmptyBoard(width, height) +
    drawn.map((number) => drawMark(number, number === latest)).join("");

  const move = `${SIDES[(first + count + 1) % 2]} ${latest === undefined ? "pass" : marks[latest][4]}`;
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
  place.max = String(game[3].length - 1);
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
