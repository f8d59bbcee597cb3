// Answering an open seat or a challenge.

import { api, apiOnce } from "../lib/api.js";
import { tickets } from "../lib/storage.js";

/** The cookie opens the seat, so its own token isn't kept. @param {string} id */
export async function takeSeat(id) {
  await apiOnce(`/tables/${id}/join`, { body: {} });
  tickets.update({ [id]: { token: null } });
}

/** @param {string} id */
export const decline = (id) => api(`/tables/${id}/decline`, { body: {} });
