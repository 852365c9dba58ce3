// What each part of the page is given. Only the type checker reads this file.

/**
 * @typedef {object} App
 * @property {import("../model/threats.js").Lookout} lookout
 * @property {import("../model/api.js").Setup} setup
 * @property {import("../model/games.js").Games} games
 * @property {import("../model/study.js").Study} study
 * @property {import("../model/clock.js").Clock} clock
 * @property {import("../model/comments.js").Comments} comments
 * @property {import("../model/table.js").Table} table
 * @property {import("../model/puzzles.js").Puzzles} puzzles
 * @property {import("../model/analyst.js").Analyst} analyst
 * @property {import("../model/failures.js").Failures} failures
 * @property {ReturnType<typeof import("../model/memory.js").loadPreferences>} preferences
 * @property {import("./artist.js").Artist} artist
 * @property {import("./notices.js").Notices} notices
 */

/**
 * Sets a part up, and gives the function that redraws it.
 * @typedef {(app: App) => () => void} Part
 */

export {};
