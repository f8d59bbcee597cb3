import { App } from "./app.js";
import { h, render } from "./lib/dom.js";
import { loadMessages } from "./lib/i18n.js";
import { ignoreDoubledPresses } from "./lib/presses.js";
import { loadArt } from "./ui/art.js";

ignoreDoubledPresses();
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
loadMessages("common").then(() => render(h(App, {}), root));
loadArt();
