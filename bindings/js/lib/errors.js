/** A move that breaks a rule. */
export class IllegalMove extends Error {
  /**
   * @param {string} message
   * @param {string} rule As the protocol's `last_error` names it.
   * @param {string[]} cells Where it is broken.
   */
  constructor(message, rule, cells) {
    super(message);
    this.name = "IllegalMove";
    this.rule = rule;
    this.cells = cells;
  }
}

/**
 * @param {string} message
 * @param {string} rule Empty unless a move breaks one.
 * @param {string[]} cells
 */
export const errorOf = (message, rule, cells) =>
  rule ? new IllegalMove(message, rule, cells) : new Error(message);
