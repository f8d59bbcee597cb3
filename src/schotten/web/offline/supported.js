// Tells a browser that is too old so, in JavaScript that is old enough for it.

if (!(window.WebAssembly && window.Worker && window.DecompressionStream && "with" in [])) {
  /** @type {HTMLElement} */ (document.getElementById("unsupported")).hidden = false;
  /** @type {HTMLElement} */ (document.getElementById("app")).hidden = true;
}
