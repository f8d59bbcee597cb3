// The page's side of the service worker, which keeps the site for use with no network.

import { report } from "./condition.js";
import { SITE } from "./parts.js";

export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
    const look = () => {
      const { active, installing, waiting } = registration;
      installing?.addEventListener("statechange", look);
      const offline = active ? "ready" : installing || waiting ? "coming" : "unavailable";
      report({ offline, update: active && waiting });
    };
    registration.addEventListener("updatefound", look);
    // An app on a home screen may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    look();
  } catch {
    // Browsers allow none on plain HTTP, or where storage is blocked.
    report({ offline: navigator.serviceWorker?.controller ? "ready" : "unavailable" });
  }
}

/** Only ever at the player's wish. @param {ServiceWorker} update */
export function takeUpdate(update) {
  update.addEventListener("statechange", () => update.state === "activated" && location.reload());
  update.postMessage("take over", []);
}
