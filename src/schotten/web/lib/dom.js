// Preact, and shorthand for the elements that need only a class.

import { h } from "../vendor/preact.js";

export { Fragment, h, render } from "../vendor/preact.js";
export * from "../vendor/hooks.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {string} tag @returns {(name: string, ...children: Children[]) => import("preact").VNode<any>} */
const classed =
  (tag) =>
  (name, ...children) =>
    h(tag, { class: name || undefined }, ...children);

export const div = classed("div");
export const span = classed("span");
export const p = classed("p");

/** Joins the class names that apply. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** 0, 1, ... up to but without `count`. @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {ParentNode | null} root @param {string} selector @returns {HTMLElement[]} */
export const findAll = (root, selector) =>
  root ? [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))] : [];

/** Await this at the top of a module, so that its screen never shows unstyled. @param {string} href */
export function loadStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
  });
}
