// What the pages share in counting a reader's answers.
import { isDone, keeper } from "../fairgame/classroom/keeper.js";
import { CHANGED } from "../fairgame/classroom/memory.js";
import { make } from "../fairgame/page/make.js";

/** @import { Question } from "../fairgame/classroom/memory.js" */

/** Under this name a browser keeps the chapter that was open last. */
export const LAST = "fair-game last";

/**
 * Such as "7 of 18 solved". Where the page has no keys it can only count what is answered.
 * @param {Question[]} questions
 */
export const tally = (questions) =>
  `${questions.filter(isDone).length} of ${questions.length} ${questions[0]?.key.kind ? "solved" : "answered"}`;

/**
 * The question of each answer box in a part of the page.
 * @type {(root: Element, page: string) => (Question & { form: HTMLFormElement })[]}
 */
export const questionsIn = (root, page) =>
  [.../** @type {NodeListOf<HTMLFormElement>} */ (root.querySelectorAll("form.fg-answer"))]
    .map((form) => ({ form, page, key: JSON.parse(form.dataset.key ?? "") }))
    .map((each) => ({ ...each, id: each.key.id }))
    .filter((each, i, all) => all.findIndex((other) => other.id === each.id) === i);

/**
 * The fold in which a chapter's answers are saved and loaded, or with no page the whole book's.
 * @type {(open: boolean, questions: Question[], page?: string) => HTMLElement}
 */
export const saving = (open, questions, page) =>
  make(
    "details",
    { class: "saving", open },
    make("summary", {}, "Save, load or hand in your answers"),
    keeper(questions, page),
  );

/**
 * Runs now, and again when an answer changes here or in another tab, or the reader comes back to the page.
 * @param {() => void} update
 */
export const whenChanged = (update) => {
  for (const event of [CHANGED, "storage", "pageshow"]) addEventListener(event, update);
  update();
};
