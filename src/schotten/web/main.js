import { App } from "./app.js";
import { h, render } from "./lib/dom.js";
import { ignoreDoubledPresses } from "./lib/presses.js";
import { loadArt } from "./ui/art.js";

ignoreDoubledPresses();
render(h(App, {}), /** @type {HTMLElement} */ (document.getElementById("app")));
loadArt();
