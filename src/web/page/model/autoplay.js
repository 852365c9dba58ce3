// The moves that no person makes: those of the bot and the guest, and forced passes.

import * as api from "./api.js";
import { t } from "./language.js";
import { Outdated } from "./study.js";

/** @import { Study } from "./study.js" */
/** @import { Failures } from "./failures.js" */

/** The least time for such a move, so that a person can follow it. */
const PACE_MS = 450;
/** A capture stays on show for longer. */
const PACE_AFTER_CAPTURE_MS = 1800;
/** A pass leaves nothing to see. */
const PACE_OF_PASS_MS = 200;
const TASK = "automatic move";

/** @type {(study: Study, failures: Failures) => void} */
export function playAutomatically(study, failures) {
  /** @type {{ turn: string | null, stop: AbortController }} */
  let present = { turn: null, stop: new AbortController() };

  function update() {
    const isDue = study.awaitsAutomaticMove && !study.isBusy;
    const seat = study.seats[study.turn];
    const turn = isDue ? [study.game.entry.id, study.node.key, seat].join() : null;
    if (turn === present.turn) return;
    present.stop.abort();
    present = { turn, stop: new AbortController() };
    if (turn) move(seat, present.stop.signal);
  }

  /** @type {(seat: string, signal: AbortSignal) => Promise<void>} */
  async function move(seat, signal) {
    const { spot, view } = study;
    const usualPace = study.mustPass ? PACE_OF_PASS_MS : PACE_MS;
    const pace = view.last?.captures.length ? PACE_AFTER_CAPTURE_MS : usualPace;
    let decision;
    try {
      [decision] = await Promise.all([
        study.mustPass ? "pass" : api.choose(spot.line, seat, signal),
        new Promise((resolve) => setTimeout(resolve, pace)),
      ]);
    } catch (error) {
      if (!signal.aborted) fail(error);
      return;
    }
    if (signal.aborted) return;
    failures.resolve(TASK);
    if (decision !== "resign") {
      await study.play(spot, decision, { isAutomatic: true }).catch(fail);
    } else if (!study.node.goes_on) {
      await study.editWithUndo(spot, { kind: "resign", side: spot.turn }).catch(fail);
    } else {
      fail(new api.Refusal(t.guestResignsEarly));
    }
  }

  /** @type {(error: unknown) => void} */
  function fail(error) {
    if (error instanceof Outdated) return;
    study.pause();
    failures.report(TASK, error, () => study.resume());
  }

  study.addEventListener("change", update);
  update();
}
