// A table that can be typed into a grid or as text. The grid only parts cells by tabs: the library does the reading.
import { make } from "../fairgame/page/make.js";
import { button } from "./button.js";
import { ask } from "./engine.js";

const WIDEST = 22;

/** @param {string} text */
const cellsOf = (text) => {
  const rows = text
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length: width }, (_, j) => row[j] ?? ""));
};

/** @param {string} text */
const fitsGrid = (text) => {
  const rows = cellsOf(text);
  return rows.length <= WIDEST && rows[0].length <= WIDEST && text.includes("\t") && !text.includes('"');
};

/**
 * The field's text is always in its textarea, whichever of the two is on show.
 * @type {(name: string, label: string, text: string) => HTMLElement}
 */
export function tableField(name, label, text) {
  const area = /** @type {HTMLTextAreaElement} */ (
    make("textarea", { name, rows: 5, wrap: "off", "aria-label": label })
  );
  const grid = make("table", { "aria-label": label });
  const tools = make("div", { class: "tools" });
  /** @param {string} typed */
  const change = (typed) => {
    area.value = typed;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  };
  /** @param {string[][]} rows */
  const store = (rows) => change(rows.map((row) => row.join("\t")).join("\n"));

  const showText = () => {
    grid.replaceChildren();
    area.hidden = false;
    area.rows = Math.min(12, area.value.split("\n").length + 1);
    tools.replaceChildren(button("Type in a grid", toGrid));
  };
  const toGrid = async () => {
    const isCut = fitsGrid(area.value) || !area.value.trim();
    const [outcome, cut] = isCut
      ? ["cells", area.value.trim() && area.value]
      : await ask([
          ["kind", "cells"],
          ["problem", area.value],
        ]);
    if (outcome === "cells" && (!cut || fitsGrid(cut))) {
      if (!isCut) change(cut);
      showGrid(cellsOf(cut || "\t\t\n\t\t\n\t\t"));
    } else tools.replaceChildren(button("Type in a grid", toGrid), "This text does not fit into a grid.");
  };
  /** @param {string[][]} rows */
  const showGrid = (rows) => {
    /** @type {(words: string, other: () => string[][]) => HTMLElement} */
    const resize = (words, other) =>
      button(words, () => {
        const sized = other();
        if (sized.length < 1 || sized[0].length < 2) return;
        store(sized);
        showGrid(sized);
        [...tools.querySelectorAll("button")].find((each) => each.textContent === words)?.focus();
      });
    /** @type {(i: number, j: number) => HTMLElement} */
    const cell = (i, j) => {
      const input = /** @type {HTMLInputElement} */ (
        make("input", { value: rows[i][j], "aria-label": `Row ${i + 1}, column ${j + 1}` })
      );
      input.addEventListener("focus", () => input.select());
      input.addEventListener("input", () => {
        rows[i][j] = input.value.replaceAll("\t", " ");
        store(rows);
      });
      return make("td", {}, input);
    };
    /**
     * A new row or column gets a label if the others have one. Where both sides name the same things, they still do.
     * @type {(letter: string, place: number, opposite?: string) => string}
     */
    const named = (letter, place, opposite) =>
      rows[0][0] || !rows[0][1] ? "" : (rows[0][1] === rows[1]?.[0] && opposite) || `${letter}${place}`;
    const [height, width] = [rows.length, rows[0].length];
    area.hidden = true;
    grid.className = rows[0][0] ? "" : "labelled";
    grid.replaceChildren(
      ...rows.map((row, i) =>
        make(
          "tr",
          {},
          row.map((_, j) => cell(i, j)),
        ),
      ),
    );
    tools.replaceChildren(
      resize("+ row", () => [...rows, rows[0].map((_, j) => (j ? "" : named("R", height, rows[0][height])))]),
      resize("− row", () => rows.slice(0, -1)),
      resize("+ column", () => rows.map((row, i) => [...row, i ? "" : named("C", width, rows[width]?.[0])])),
      resize("− column", () => rows.map((row) => row.slice(0, -1))),
      button("As text", showText),
    );
  };
  const show = () => (fitsGrid(area.value) ? showGrid(cellsOf(area.value)) : showText());
  // A whole table that is pasted into any cell takes the place of the one that is there.
  grid.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]|^\s*\[.*;/.test(pasted.trim())) return;
    event.preventDefault();
    change(pasted);
    show();
  });
  area.value = text;
  show();
  return make("div", { class: "table" }, label, make("div", { class: "scrolls" }, grid), area, tools);
}
