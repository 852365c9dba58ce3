// The second half of a double click or tap lands on whatever the first has put under the pointer.

const MOST_MILLISECONDS = 500;
const MOST_PIXELS = 40;

/** It is ignored on a button marked `data-removes`, and when the first has closed its dialog. */
export function ignoreSecondClicks() {
  /** @type {{ click: MouseEvent, dialog: HTMLDialogElement | null } | null} */
  let first = null;

  /** @param {MouseEvent} click */
  function guard(click) {
    // The keyboard's clicks have no count.
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    const earlier = first;
    first = { click, dialog: click.target.closest("dialog") };
    if (!earlier) return;
    const { clientX, clientY, timeStamp } = earlier.click;
    const isNear = Math.hypot(click.clientX - clientX, click.clientY - clientY) < MOST_PIXELS;
    const isSecond =
      click.detail > 1 || (isNear && click.timeStamp - timeStamp < MOST_MILLISECONDS);
    if (isSecond && (click.target.closest("[data-removes]") || earlier.dialog?.open === false)) {
      click.preventDefault();
      click.stopPropagation();
    }
  }

  addEventListener("click", guard, { capture: true });
  addEventListener("keydown", (event) => {
    const removes = event.target instanceof Element && event.target.matches("[data-removes]");
    if (removes && event.repeat) event.preventDefault();
  });
}
