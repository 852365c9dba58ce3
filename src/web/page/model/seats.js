// The sides, and who sits at them: "person", "level 3", "elo 1200", "strongest" or "guest".

import { t } from "./language.js";

/** @import { Setup } from "./api.js" */
/** @import { GameRecord, Player, Players, Side } from "./types.js" */
/** @typedef {Record<Side, string>} Seats */

export const PERSON = "person";
export const GUEST = "guest";
export const STRONGEST = "strongest";

/** The name of a lone person who has given none. */
export const YOU = "You";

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

/** @type {(seat: string, setup: Setup) => boolean} */
export const isAvailable = (seat, setup) => seat !== GUEST || setup.guest !== null;

/**
 * As a record has it, in any language.
 * @type {(seat: string, setup: Setup) => string}
 */
export function seatName(seat, setup) {
  if (seat === GUEST) return setup.guest ?? "Guest engine";
  return seat.charAt(0).toUpperCase() + seat.slice(1);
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

/**
 * Gives each player without a name that of the seat.
 * @type {(players: Players, setup: Setup) => Players}
 */
export function named(players, setup) {
  const own = ownSide(bySide((side) => players[side].seat));
  return bySide((side) => {
    const { name, seat } = players[side];
    if (name.trim()) return { name, seat };
    if (seat === PERSON) return { name: side === own ? YOU : "", seat };
    return { name: seatName(seat, setup), seat };
  });
}

/**
 * The players of a record, without the names that only come from their seats.
 * @type {(record: GameRecord, setup: Setup) => Players}
 */
export function playersOf(record, setup) {
  return bySide((side) => {
    const seat = record.seats[side];
    const name = record.summary.names[side];
    const ofSeat = seat === PERSON ? YOU : seatName(seat, setup);
    const isAutomatic = name === ofSeat || (seat !== PERSON && name.startsWith(`${ofSeat}: `));
    return { name: isAutomatic ? "" : name, seat };
  });
}
