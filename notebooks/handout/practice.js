// Shows a topic's practice problems one at a time, starting at the first that is not yet solved.
import { isDone } from "../fairgame/classroom/keeper.js";
import { find } from "../fairgame/page/find.js";
import { make } from "../fairgame/page/make.js";
import { button } from "./button.js";
import { questionsIn, whenChanged } from "./progress.js";
import { letKeysScroll } from "./scrolling.js";

export function start() {
  letKeysScroll(document);
  const main = find(document, "main", HTMLElement);
  const problems = [.../** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(".problem"))];
  const parts = problems.map((problem) => questionsIn(problem, main.dataset.page ?? ""));
  const title = make("h2", { tabindex: -1 });
  const count = make("span", {});
  let at = Math.max(
    0,
    parts.findIndex((each) => !each.every(isDone)),
  );
  const show = () => {
    for (const [i, problem] of problems.entries()) problem.hidden = i !== at;
    title.textContent = `Problem ${at + 1} of ${problems.length}`;
  };
  /** @type {(words: string, by: number) => HTMLElement} */
  const turner = (words, by) =>
    button(words, () => {
      at = (at + by + problems.length) % problems.length;
      show();
      title.focus();
    });
  problems[0].before(title);
  document.body.append(
    make("nav", { class: "dock", "aria-label": "Problems" }, turner("Previous", -1), count, turner("Next problem", 1)),
  );
  show();
  whenChanged(() => {
    count.textContent = `${parts.filter((each) => each.every(isDone)).length} of ${problems.length} solved`;
  });
}
