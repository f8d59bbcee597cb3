// /club/sign-in: by the link from another device, or with a code.

import { api, apiOnce } from "../lib/api.js";
import { h, p, useState } from "../lib/dom.js";
import { useLoaded } from "../lib/hooks.js";
import { loadMessages, t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { Form, LinkButton, TextField, submitButton } from "../ui/controls.js";
import { DeadEnd, Gate } from "../ui/page.js";
import { refreshMe, useMe } from "./me.js";
import { deviceLabel } from "./sign-up.js";

loadMessages("club");

export function Screen() {
  const { player } = useMe();
  const linked = location.hash.slice(1);
  const [code, setCode] = useState(linked);
  const { value: owner, error } = useLoaded(
    async () => linked && !player && api("/session/owner", { body: { code } }),
    [],
  );
  async function signIn() {
    // A whole link may be pasted here too.
    const body = { code: code.split("#").at(-1), device: deviceLabel() };
    await apiOnce("/session/code", { body });
    navigate("/club", { replace: true });
    await refreshMe();
  }
  if (player) {
    const account = h(LinkButton, { href: "/club/account", label: t("club-tab-account") });
    return h(
      DeadEnd,
      { title: t("signed-in", { who: player.name }), text: t("signed-in.text") },
      account,
    );
  }
  if (error) return h(DeadEnd, { title: t("sign-in.failed"), text: error.message });
  if (linked && !owner) return null;
  return h(
    Gate,
    { title: owner ? t("sign-in.as", { who: owner.name }) : t("sign-in"), face: 3 },
    h(
      Form,
      { class: "stack", onSubmit: signIn },
      p("muted", owner ? t("sign-in.linked") : t("sign-in.text")),
      !owner &&
        h(TextField, { label: t("sign-in.code"), value: code, onChange: setCode, maxLength: 200 }),
      submitButton(t("sign-in")),
    ),
  );
}
