// A link to hand over: as a QR code, and to copy.

import { api, serverInfo } from "../lib/api.js";
import { div, h, p, useRef } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { useLoaded } from "../lib/hooks.js";
import { hrefOf } from "../lib/router.js";
import { Button } from "./controls.js";
import { notify } from "./notices.js";

/** @param {{ label: string, path: string }} props */
export function SharedLink({ label, path }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { value, error } = useLoaded(() => describe(path), [path]);
  const link = value?.link ?? (error ? location.origin + hrefOf(path) : "");
  const select = () => field.current?.select();
  async function copy() {
    select();
    // The clipboard API is missing on a home network's plain HTTP.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    notify("The link is copied.");
  }
  const input = { type: "text", readOnly: true, value: link, "aria-label": label };
  return div(
    "share stack",
    div("qr", value && qrCode(value.code, label)),
    div(
      "row joined",
      h("input", { ...input, ref: field, onFocus: select }),
      h(Button, { label: "Copy", icon: "link", kind: "primary", onClick: copy }),
    ),
    value?.local &&
      edition.hasServer &&
      p(
        "hint",
        "For now only this computer can open the link. For your home network, start the table with ",
        h("code", null, "schotten --lan"),
        ".",
      ),
  );
}

/** @param {string} path */
async function describe(path) {
  const { address, shared } = await serverInfo();
  const link = (address ?? location.origin).replace(/\/$/, "") + hrefOf(path);
  const local = !shared && ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  return { link, local, code: await api("/qr", { body: { text: link } }) };
}

/** @param {{ size: number, path: string }} code @param {string} label */
const qrCode = ({ size, path }, label) =>
  h(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": `${label} as a QR code` },
    h("path", { d: path }),
  );
