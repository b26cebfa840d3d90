// The index: progress through each chapter, where to go on, the answers file and the search.
import { isDone } from "../fairgame/classroom/keeper.js";
import { find } from "../fairgame/page/find.js";
import { make } from "../fairgame/page/make.js";
import { stored } from "../fairgame/page/storage.js";
import { addressOf, chapters } from "./book.js";
import { LAST, saving, tally, whenChanged } from "./progress.js";
import { search } from "./search.js";

export function start() {
  const pages = chapters();
  const header = find(document, "main > header", HTMLElement);
  const asking = pages.filter((page) => page.questions.length);
  const all = asking.flatMap((page) => page.questions);
  const onward = make("p", { class: "solve" });

  header.append(onward, search(pages), all.length ? make("div", { class: "progress" }, saving(false, all)) : "");
  if (location.hash === "#search") document.getElementById("search")?.focus();

  const rows = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".chapters li"))];
  const bars = asking.map((page) => {
    const bar = make("p", { class: "editions count" });
    const row = rows.find((each) => each.dataset.name === page.name);
    row?.insertBefore(bar, row.querySelector(".editions"));
    return bar;
  });
  whenChanged(() => {
    for (const [i, { questions, title }] of asking.entries()) {
      const meter = make("progress", {
        max: questions.length,
        value: questions.filter(isDone).length,
        "aria-label": title,
      });
      bars[i].replaceChildren(meter, tally(questions));
    }
    const last = stored((storage) => storage.getItem(LAST));
    const worked = asking.findLastIndex((page) => page.questions.some(isDone));
    const from = asking.findIndex((page) => page.name === last && page.questions.some(isDone));
    const page = [...asking.slice(Math.max(0, from < 0 ? worked : from)), ...asking].find(
      (each) => !each.questions.every(isDone),
    );
    const begun = page?.questions.some(isDone);
    const words = `${worked < 0 ? "Start with" : "Go on with"} ${page?.title}`;
    onward.replaceChildren(page ? make("a", { href: addressOf(page.name, begun ? "next" : "") }, words) : "");
    onward.hidden = !page;
  });
}
