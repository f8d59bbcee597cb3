// Notifications while the page is closed.

import { api } from "../lib/api.js";
import { loadMessages, t } from "../lib/i18n.js";

loadMessages("club-news");

const SCOPE = "/club/";

export const canBeNotified = () => "serviceWorker" in navigator && "PushManager" in window;

/** The worker can't read a catalogue, so its address carries its few words. */
function register() {
  const kinds = ["turn", "challenge", "round"];
  const words = new URLSearchParams(kinds.map((kind) => [kind, t(`push-title-${kind}`)]));
  return navigator.serviceWorker.register(`${SCOPE}push-worker.js?${words}`);
}

export async function rewordNotifications() {
  if (canBeNotified() && Notification.permission === "granted") await register().catch(() => {});
}

export async function subscribe() {
  // First of all: Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t("push-blocked"));
  const { key } = await api("/me/push/key", { body: {} });
  await register();
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe(); // it may be for an earlier key
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => Promise.reject(new Error(t("push-failed"))));
  const { endpoint, keys } = subscription.toJSON();
  await api("/me/push", { body: { endpoint, ...keys } });
}

export const unsubscribe = () => api("/me/push", { method: "DELETE" });
