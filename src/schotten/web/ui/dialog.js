// Modal dialogs. The browser's own element traps the focus and closes on Escape.

import { div, h, p, useId, useLayoutEffect, useRef } from "../lib/dom.js";
import { Button, IconButton } from "./controls.js";

/**
 * Open for as long as it is rendered.
 * @param {{ title: string, onClose: () => void, wide?: boolean,
 *   children?: import("../lib/dom.js").Children }} props
 */
export function Dialog({ title, onClose, wide, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // hands the focus back
  }, []);
  /** @param {Event} event */
  const onClick = (event) => event.target === ref.current && onClose();
  return h(
    "dialog",
    { ref, class: wide ? "wide" : undefined, "aria-labelledby": id, onCancel: onClose, onClick },
    h(
      "header",
      null,
      h("h2", { id }, title),
      h(IconButton, { icon: "close", label: "Close", onClick: onClose }),
    ),
    h("div", { class: "dialog-body stack", tabIndex: wide ? 0 : undefined }, children),
  );
}

/**
 * Asks before something that can't be undone.
 * @param {{ title: string, text: string, label: string, onConfirm: () => unknown,
 *   onClose: () => void, children?: import("../lib/dom.js").Children }} props
 */
export function Confirm({ title, text, label, onConfirm, onClose, children }) {
  function confirm() {
    onClose();
    return onConfirm();
  }
  return h(
    Dialog,
    { title, onClose },
    p("", text),
    div(
      "row end",
      h(Button, { label: "Cancel", onClick: onClose }),
      children,
      h(Button, { label, kind: "danger", onClick: confirm }),
    ),
  );
}
