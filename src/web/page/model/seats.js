// The sides, and who sits at them: "person", "level 3", "elo 1200", "strongest" or "guest".

import { t } from "./language.js";

/** @import { Setup } from "./api.js" */
/** @import { Game } from "./study.js" */
/** @import { Players, Side, Summary } from "./types.js" */
/** @typedef {Record<Side, string>} Seats */

export const PERSON = "person";
export const GUEST = "guest";
/** Only forms know this seat. A record has a person there. */
export const FAR = "far";
export const STRONGEST = "strongest";

/** The name of a lone person who has given none. */
export const YOU = "You";

const LONGEST_NAME = 20;

/** @type {Side[]} */
export const SIDES = ["rail", "road"];

/** @type {(side: Side) => Side} */
export const opponent = (side) => (side === "rail" ? "road" : "rail");

/** @type {<T>(of: (side: Side) => T) => Record<Side, T>} */
export const bySide = (of) => ({ rail: of("rail"), road: of("road") });

/** @type {(seats: Seats) => Side[]} */
export const people = (seats) => SIDES.filter((side) => seats[side] === PERSON);

/**
 * The side that "you" are, if just one is a person.
 * @type {(seats: Seats) => Side | null}
 */
export const ownSide = (seats) => (people(seats).length === 1 ? people(seats)[0] : null);

/**
 * The side that is played here, if the other one is played by link.
 * @type {(players: Players) => Side | undefined}
 */
export function linkSide(players) {
  if (SIDES.every((side) => players[side].seat === FAR)) throw new Error(t.nobodyHere);
  return SIDES.find(
    (side) => players[opponent(side)].seat === FAR && players[side].seat === PERSON,
  );
}

/** @type {(seat: string, setup: Setup) => boolean} */
export const isAvailable = (seat, setup) => seat !== GUEST || setup.guest !== null;

/** @type {(text: string) => string} */
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * As a record has it, in any language.
 * @type {(seat: string, setup: Setup) => string}
 */
export function seatName(seat, setup) {
  if (seat === GUEST) return setup.guest ?? "Guest engine";
  return capitalized(seat);
}

/**
 * Translates the names that come from seats.
 * @type {(name: string) => string}
 */
export function shownName(name) {
  const level = /^Level (\d)$/.exec(name)?.[1];
  const fixed = Object.entries(t.seatNames).find(([own]) => own === name)?.[1];
  return level ? t.levelName(level) : (fixed ?? name);
}

/** @type {(seat: string) => string} Of a bot. */
export const seatTitle = (seat) => shownName(capitalized(seat));

/**
 * Gives each player without a name that of the seat.
 * @type {(players: Players, setup: Setup) => Players}
 */
export function named(players, setup) {
  const own = linkSide(players) ? null : ownSide(bySide((side) => players[side].seat));
  return bySide((side) => {
    const { name, seat } = players[side];
    if (seat === FAR) return { name, seat: PERSON };
    if (name.trim()) return { name, seat };
    if (seat === PERSON) return { name: side === own ? YOU : "", seat };
    return { name: seatName(seat, setup), seat };
  });
}

/**
 * The side that is played by link.
 * @type {(game: Game) => Side | null}
 */
export const farSide = ({ entry, record }) =>
  entry.side && people(record.seats).length === 2 ? opponent(entry.side) : null;

/**
 * Short enough for a sentence.
 * @type {(summary: Summary, side: Side) => string}
 */
export function nameOf({ names }, side) {
  const name = [...(names[side] === YOU ? "" : shownName(names[side]))];
  return name.slice(0, LONGEST_NAME).join("") + (name.length > LONGEST_NAME ? "…" : "") || t[side];
}

/**
 * The players of a record, without the names that only come from their seats.
 * @type {(game: Game, setup: Setup) => Players}
 */
export function playersOf(game, setup) {
  const { record } = game;
  return bySide((side) => {
    const seat = record.seats[side];
    const name = record.summary.names[side];
    const ofSeat = seat === PERSON ? YOU : seatName(seat, setup);
    const isAutomatic = name === ofSeat || (seat !== PERSON && name.startsWith(`${ofSeat}: `));
    return { name: isAutomatic ? "" : name, seat: side === farSide(game) ? FAR : seat };
  });
}
