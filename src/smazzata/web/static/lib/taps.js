// The second half of a double tap lands on whatever has come under the finger: the next card, the next question.
// It is dropped, unless it falls on the very same button and that button is not marked `data-once`.

const WITHIN = { ms: 450, px: 16 };

let byTouch = false;
let last = { time: -Infinity, x: 0, y: 0, button: /** @type {Element | null} */ (null), face: "" };

/** @param {MouseEvent} tap */
function onTap(tap) {
  const button = /** @type {Element} */ (tap.target).closest("button, a");
  if (!button || !tap.detail) return; // A key, or a screen reader.
  const face = `${button.ariaLabel} ${button.textContent}`;
  // Not every phone counts taps as a mouse counts clicks.
  const near = tap.timeStamp - last.time < WITHIN.ms && Math.hypot(tap.x - last.x, tap.y - last.y) < WITHIN.px;
  const repeats = button === last.button && face === last.face && !button.matches("[data-once]:not(.chosen, .raised)");
  if (near && (tap.detail > 1 || byTouch) && !repeats) {
    tap.preventDefault();
    tap.stopPropagation();
  } else last = { time: tap.timeStamp, x: tap.x, y: tap.y, button, face };
}

export function ignoreDoubleTaps() {
  addEventListener("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"), true);
  addEventListener("click", onTap, true);
}
