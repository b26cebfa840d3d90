// Marks the answers files of a class against this edition's keys. Everything in a file is shown as text.
import { download, readFile } from "../fairgame/classroom/file.js";
import { isRight } from "../fairgame/classroom/marker.js";
import { find } from "../fairgame/page/find.js";
import { make } from "../fairgame/page/make.js";
import { chapters } from "./book.js";
import { button } from "./button.js";

/** @import { AnswersFile } from "../fairgame/classroom/file.js" */
/** @import { Chapter } from "./book.js" */
/** @typedef {AnswersFile & { file: string }} Paper */
/** @typedef {{ typed: string, verdict: "right" | "wrong" | "unreadable" | "" }} Mark */
/** @typedef {{ paper: Paper, marks: Mark[], right: number }} Row */

const SIGNS = { right: "✓", wrong: "✗", unreadable: "?", "": "" };

/** @type {(chapter: Chapter, paper: Paper) => Row} */
const marked = (chapter, paper) => {
  const marks = chapter.questions.map(({ id, key }) => {
    const texts = paper.pages[chapter.name][id] ?? [];
    const typed = texts
      .map((text) => text.trim())
      .filter(Boolean)
      .join("; ");
    const right = typed ? isRight(key, texts) : undefined;
    return /** @type {Mark} */ ({
      typed,
      verdict: typed && (right ? "right" : right === null ? "unreadable" : "wrong"),
    });
  });
  return { paper, marks, right: marks.filter((mark) => mark.verdict === "right").length };
};

/**
 * The three commonest answers that are not right, each with how many gave it.
 * @param {Mark[]} marks
 */
const commonest = (marks) => {
  const wrong = marks.filter((mark) => mark.typed && mark.verdict !== "right").map((mark) => mark.typed.toLowerCase());
  return [...new Set(wrong)]
    .map((typed) => ({ typed, count: wrong.filter((other) => other === typed).length }))
    .sort((a, b) => b.count - a.count)
    .slice(0, 3)
    .map(({ typed, count }) => `“${typed}” (${count})`)
    .join(", ");
};

/**
 * An apostrophe keeps a spreadsheet from running a student's text as a formula.
 * @param {(string | number)[][]} rows
 */
const csv = (rows) => {
  /** @param {string | number} cell */
  const quoted = (cell) => `"${`${cell}`.replace(/^(?=\s*[-=+@])/, "'").replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => row.map(quoted).join(",")).join("\r\n")}\r\n`;
};

/** @type {(name: string, headings: string[], rows: HTMLElement[]) => HTMLElement} */
const table = (name, headings, rows) =>
  make(
    "div",
    { class: "wide scrolls", tabindex: 0 },
    make(
      "table",
      { "aria-label": name },
      make(
        "thead",
        {},
        make(
          "tr",
          {},
          headings.map((heading) => make("th", { scope: "col" }, heading)),
        ),
      ),
      make("tbody", {}, rows),
    ),
  );

/** @type {(chapter: Chapter, papers: Paper[]) => HTMLElement} */
const report = (chapter, papers) => {
  const rows = papers.map((paper) => marked(chapter, paper));
  const titles = chapter.questions.map((question) => question.title);
  const columns = titles.map((_, j) => rows.map((row) => row.marks[j]));
  /** @param {Paper} paper */
  const isRepeated = (paper) =>
    papers.filter((other) => other.who.toLowerCase() === paper.who.toLowerCase()).length > 1;
  /** @param {Paper} paper */
  const label = (paper) =>
    !paper.who
      ? `No name: ${paper.file}`
      : isRepeated(paper)
        ? `${paper.who}: ${paper.file}, saved ${paper.saved.slice(0, 16).replace("T", " ")}`
        : paper.who;
  const students = rows.map(({ paper, marks, right }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, label(paper)),
      make("td", {}, right),
      marks.map(({ typed, verdict }) =>
        make(
          "td",
          { class: verdict, title: typed },
          SIGNS[verdict],
          verdict !== "right" && make("small", {}, ` ${typed}`),
        ),
      ),
    ),
  );
  const questions = columns.map((marks, j) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, titles[j]),
      make(
        "td",
        {},
        `${marks.filter((mark) => mark.verdict === "right").length} of ${marks.filter((mark) => mark.typed).length}`,
      ),
      make("td", {}, commonest(marks)),
    ),
  );
  const onclick = () => {
    const lines = rows.map(({ paper, marks, right }) => [
      paper.who,
      paper.file,
      paper.saved,
      right,
      ...marks.map(({ typed, verdict }) => (verdict === "right" ? 1 : typed && `${verdict}: ${typed}`)),
    ]);
    const headings = ["Name", "File", "Saved", `Right, of ${titles.length}`, ...titles];
    const last = ["Commonest wrong answers", "", "", "", ...columns.map(commonest)];
    download(`marks ${chapter.name}.csv`, csv([headings, ...lines, last]), "text/csv");
  };
  const short = titles.map((title) => title.replace(/^(\w)\w+ /, "$1").replace(", part ", "."));
  return make(
    "section",
    {},
    make("h2", {}, chapter.title),
    button("Save these marks as CSV", onclick),
    papers.some((paper) => paper.who && isRepeated(paper)) &&
      make("p", {}, "A name that is in more than one file has a row for each."),
    table("Who got what right", ["Student", `Right, of ${titles.length}`, ...short], students),
    table("The questions", ["Question", "Right, of those who answered", "Commonest wrong answers"], questions),
  );
};

export function start() {
  const pages = chapters().filter((page) => page.questions.length);
  /** @type {Map<string, Paper>} the same file, chosen twice, counts once */
  const papers = new Map();
  /** @param {File[]} files */
  const take = async (files) => {
    const skipped = [];
    for (const file of files) {
      const name = file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
      try {
        const text = file.size < 5e6 ? await file.text() : "";
        const paper = readFile(text);
        if (!pages.some((page) => paper.pages[page.name])) throw Error("it has no answers to this edition's chapters");
        papers.set(text, { ...paper, who: paper.who.trim(), file: name });
      } catch (error) {
        const advice = /\.zip$/i.test(name) ? "; unpack it, and choose its folder" : "";
        skipped.push(make("li", {}, `${name}: ${/** @type {Error} */ (error).message}${advice}.`));
      }
    }
    const all = [...papers.values()].sort((a, b) => a.who.localeCompare(b.who) || a.saved.localeCompare(b.saved));
    find(document, "#report", HTMLElement).replaceChildren(
      make("p", { role: "status" }, `Files marked: ${all.length}.${skipped.length ? " These were left out:" : ""}`),
      make("ul", {}, skipped),
      ...pages.flatMap((page) => {
        const own = all.filter((paper) => paper.pages[page.name]);
        return own.length ? report(page, own) : [];
      }),
    );
  };
  for (const picker of document.querySelectorAll("input")) {
    picker.addEventListener("change", () => take([...(picker.files ?? [])]));
  }
}
