import { App } from "./app.js";
import { h, render } from "./lib/dom.js";
import { loadArt } from "./ui/art.js";

render(h(App, {}), /** @type {HTMLElement} */ (document.getElementById("app")));
loadArt();
