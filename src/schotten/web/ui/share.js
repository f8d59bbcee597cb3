// A link to hand over: as a QR code, and to copy.

import { api, serverInfo } from "../lib/api.js";
import { div, h, p, useRef } from "../lib/dom.js";
import { edition } from "../lib/edition.js";
import { useLoaded } from "../lib/hooks.js";
import { loadMessages, rich, t } from "../lib/i18n.js";
import { hrefOf } from "../lib/router.js";
import { Button } from "./controls.js";
import { notify } from "./notices.js";

loadMessages("share");

/** A longer link makes a code too fine to scan from a screen. */
const LONGEST_CODE = 500;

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
    notify(t("link-copied"));
  }
  const input = { type: "text", readOnly: true, value: link, "aria-label": label };
  return div(
    "share stack",
    value?.code !== null && div("qr", value && qrCode(value.code, label)),
    div(
      "row joined",
      h("input", { ...input, ref: field, onFocus: select }),
      h(Button, { label: t("link-copy"), icon: "link", kind: "primary", onClick: copy }),
    ),
    value?.local &&
      edition.hasServer &&
      p("hint", rich("link-local", { command: h("code", null, "schotten --lan") })),
  );
}

/** @param {string} path */
async function describe(path) {
  const { address, shared } = await serverInfo();
  const link = (address ?? location.origin).replace(/\/$/, "") + hrefOf(path);
  const local = !shared && ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  const code = link.length > LONGEST_CODE ? null : await api("/qr", { body: { text: link } });
  return { link, local, code };
}

/** @param {{ size: number, path: string }} code @param {string} label */
const qrCode = ({ size, path }, label) =>
  h(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("link-qr", { label }) },
    h("path", { d: path }),
  );
