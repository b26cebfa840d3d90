// A chapter's count of solved questions, and a bar that keeps the contents and the next question within reach.
import { isDone } from "../fairgame/classroom/keeper.js";
import { find } from "../fairgame/page/find.js";
import { make } from "../fairgame/page/make.js";
import { stored } from "../fairgame/page/storage.js";
import { button } from "./button.js";
import { LAST, questionsIn, saving, tally, whenChanged } from "./progress.js";
import { letKeysScroll } from "./scrolling.js";

/** @type {(first: Node, second: Node) => boolean} */
const precedes = (first, second) => Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);

/**
 * Brings a box into view, with its question if both fit.
 * @param {HTMLFormElement} form
 */
const goTo = (form) => {
  const label = [...document.querySelectorAll(".task")].findLast((each) => precedes(each, form)) ?? form;
  label.scrollIntoView();
  form.querySelector("input")?.focus({ preventScroll: true });
};

export function start() {
  letKeysScroll(document);
  const main = find(document, "main", HTMLElement);
  const page = main.dataset.page ?? "";
  const questions = questionsIn(main, page);
  const list = document.querySelector(".contents > ol");
  const dock = make("nav", { class: "dock", "aria-label": "This chapter" });
  if (list) {
    const sheet = make(
      "div",
      { id: "sections", popover: "auto", onclick: () => sheet.hidePopover() },
      list.cloneNode(true),
    );
    dock.append(make("button", { type: "button", popovertarget: "sections", class: "narrow" }, "Contents"), sheet);
  }
  document.body.append(dock);
  if (!questions.length) return;
  stored((storage) => storage.setItem(LAST, page));

  const next = () => {
    const open = questions.filter((each) => !isDone(each)).map((each) => each.form);
    const below = open.find(
      (form) =>
        !form.contains(visited) &&
        form.getBoundingClientRect().top > 0 &&
        !(visited && isNear(visited) && precedes(form, visited)),
    );
    visited = below ?? open[0];
    if (visited) goTo(visited);
  };
  /** @type {HTMLFormElement | null} */
  let visited = null;
  /** @param {Element} form */
  const isNear = (form) => Math.abs(form.getBoundingClientRect().top) < 2 * innerHeight;

  const counts = [make("strong", {}), make("span", {})];
  const onward = button("Next question", next);
  dock.append(counts[1], onward);

  find(main, "header", HTMLElement).append(
    make("div", { class: "progress" }, counts[0], saving(false, questions, page)),
  );
  main.append(make("div", { class: "progress" }, saving(true, questions, page)));

  const headings = [...main.querySelectorAll("h2")];
  const sections = [...document.querySelectorAll(".contents > ol a, #sections a")].map((link) => {
    const id = decodeURIComponent(link.getAttribute("href")?.slice(1) ?? "");
    const own = questions.filter(({ form }) => headings.findLast((each) => precedes(each, form))?.id === id);
    return { own, place: link.appendChild(make("small", {})) };
  });
  whenChanged(() => {
    for (const count of counts) count.textContent = tally(questions);
    onward.hidden = questions.every(isDone);
    for (const { own, place } of sections) {
      place.textContent = own.length ? ` ${own.filter(isDone).length}/${own.length}` : "";
    }
  });
  if (location.hash === "#next") next();
}
