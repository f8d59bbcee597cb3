// /review/ID and /review#STUDY: fetching a review, part by part.

import { isPassing } from "../../client/retry.js";
import { div, h, loadStyles } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { LinkButton } from "../../ui/controls.js";
import { DeadEnd, Gate } from "../../ui/page.js";
import { loadBoard, meter } from "../../games/coach.js";
import { usePart } from "./place.js";
import { ofTable } from "./reviewed.js";
import { Room } from "./room.js";
import { ofStudy } from "./studied.js";
import { useWork } from "./work.js";

loadStyles("games/study.css", "features/review/review.css");
loadMessages("review");

/** @param {{ id?: string }} props */
export function Screen({ id }) {
  const [part, setPart] = usePart();
  const loaded = useLoaded(async () => {
    const subject = await (id ? ofTable(id) : ofStudy(location.hash.slice(1)));
    return { subject, Board: await loadBoard(subject.game) };
  }, []);
  const fetchPart = loaded.value?.subject.fetch.bind(null, part);
  const { done, review, delay, error = loaded.error } = useWork(fetchPart, part);
  const back = h(LinkButton, {
    href: id ? `/t/${id}` : `/analysis${location.hash}`,
    label: error ? t(id ? "review-missing.table" : "analysis") : t("cancel"),
  });
  if (error)
    return h(
      DeadEnd,
      { title: t("review-missing"), text: error.message, retry: isPassing(error) },
      back,
    );
  if (loaded.value && review) return h(Room, { ...loaded.value, review, part, setPart, key: part });
  return h(
    Gate,
    { title: t("reviewing"), face: 7 },
    h(
      "p",
      { class: "muted", role: "status" },
      delay ? t("reviewing.delayed") : t("reviewing.text"),
    ),
    meter(t("reviewing.progress"), done),
    div("row centred", back),
  );
}
