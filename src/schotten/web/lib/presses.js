// A doubled press makes one choice. The page answers so soon that the second half would land on
// whatever the first brought up: the next hand, the next roll, a dialog's button.
//
// Only the same place or the same key is held back, so distinct choices can be as quick as they
// like. A control that is meant to be pressed again and again lies within `data-repeatable`,
// which counts only if both presses were on such a control.

/** What most systems allow between the halves of a double click. */
const DOUBLE_MS = 500;
/** A finger doesn't come down twice on one spot, but the next card or stone is further off. */
const SAME_PLACE_PX = 30;

const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

export function ignoreDoubledPresses() {
  let lastClick = { time: -Infinity, x: 0, y: 0, repeats: false };
  let lastKey = { time: -Infinity, key: "", repeats: false };
  // Settled as the pointer goes down, since a label clicks a second time, on its field.
  let doubled = false;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const distance = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y);
    const soon = event.timeStamp - lastClick.time < DOUBLE_MS;
    doubled = soon && distance < SAME_PLACE_PX && !(lastClick.repeats && repeats(event));
    lastKey.time = -Infinity;
    if (doubled) event.stopImmediatePropagation();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (doubled) swallow(event);
    else if (event.detail)
      lastClick = {
        time: event.timeStamp,
        x: event.clientX,
        y: event.clientY,
        repeats: repeats(event),
      };
    doubled = false;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const key = event.key === " " ? "Enter" : event.key;
    const again =
      event.repeat || (key === lastKey.key && event.timeStamp - lastKey.time < DOUBLE_MS);
    doubled = false;
    if (again && chooses(event) && !(lastKey.repeats && repeats(event))) swallow(event);
    else lastKey = { time: event.timeStamp, key, repeats: repeats(event) };
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointercancel", () => (doubled = false), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}

/** Whether a key makes a choice, rather than typing, scrolling or moving the focus.
 * @param {KeyboardEvent} event */
function chooses(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Enter") return !within(event, "textarea");
  if (within(event, TYPED_IN)) return false;
  return event.key === " " ? within(event, "button, summary, input") : event.key?.length === 1;
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) =>
  target instanceof Element && target.closest(selector) !== null;

/** @param {Event} event */
const repeats = (event) => within(event, "[data-repeatable]");

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
