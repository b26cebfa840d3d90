// The solver page. Its address holds the problem, and the library's reply goes into #working.
import { find } from "../fairgame/page/find.js";
import { make } from "../fairgame/page/make.js";
import { button } from "./button.js";
import { ask } from "./engine.js";
import { controls, typedIn } from "./fields.js";
import { KINDS } from "./kinds.js";
import { letKeysScroll } from "./scrolling.js";

const form = find(document, "form", HTMLFormElement);
const working = find(document, "#working", HTMLElement);
const taking = find(document, ".taking", HTMLElement);
let kind = "";
let running = new AbortController();

/** @type {Map<string, string>} the reader's answers to doubts about a table, which hold until that table is changed */
let settled = new Map();

/** @type {Map<string, string>} the last address of each kind, so that a reader can come back to their problem */
const visited = new Map();

/** @param {string} text */
const capital = (text) => text.replace(/^./, (first) => first.toUpperCase());

/** @type {(words: string, ...buttons: HTMLElement[]) => void} */
const tell = (words, ...buttons) =>
  working.replaceChildren(
    make("div", { class: "refusal", role: "alert" }, make("p", {}, words), make("div", {}, buttons)),
  );

/** @param {string[]} reply the field at fault, the reason, and then three texts for each way out */
const refuse = ([field, reason, ...ways]) => {
  const own = KINDS[kind].fields.find((each) => each.name === field && field !== "problem");
  const [atFault, another] = form.querySelectorAll(`[name="${field}"]`);
  if (!another) atFault?.closest("label, .table")?.setAttribute("aria-invalid", "true");
  const buttons = Array.from({ length: ways.length / 3 }, (_, i) =>
    button(capital(ways[3 * i]), () => {
      const [name, value] = [`${field}.${ways[3 * i + 1]}`, ways[3 * i + 2]];
      const list = form.elements.namedItem(name);
      if (list instanceof HTMLSelectElement) list.value = value;
      else settled.set(name, value);
      form.requestSubmit();
    }),
  );
  tell(`${own ? `${own.label.split(/[:,]/)[0]}: ${reason}` : capital(reason)}`.replace(/(?<![.?])$/, "."), ...buttons);
};

/** @type {(words: string, text: () => string) => HTMLElement} */
const copier = (words, text) =>
  button(words, async () => {
    const told = await navigator.clipboard?.writeText(text()).then(
      () => "Copied.",
      () => "",
    );
    taking.lastChild?.replaceWith(
      told
        ? make("span", { role: "status" }, told)
        : make("textarea", { rows: 8, "aria-label": "The text to copy" }, text()),
    );
  });

/** @param {boolean} byHand whether the reader pressed Solve, and so the address is to follow */
async function solve(byHand) {
  running.abort();
  const mine = new AbortController();
  running = mine;
  /** @type {[string, string][]} */
  const fields = [["kind", kind], ...typedIn(form), ...settled];
  const hash = `#${fields.map((pair) => pair.map(encodeURIComponent).join("=")).join("&")}`;
  if (byHand && hash !== location.hash) history.pushState(null, "", hash);
  visited.set(kind, location.hash);
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  const bar = /** @type {HTMLProgressElement} */ (make("progress", { "aria-label": "Progress" }));
  working.classList.remove("stale");
  working.ariaBusy = "true";
  working.replaceChildren(
    make(
      "div",
      { class: "actions" },
      "Working…",
      bar,
      button("Stop", () => mine.abort()),
    ),
  );
  taking.replaceChildren();
  const [outcome, ...reply] = await ask(fields, mine.signal, (_, share) => {
    if (share > 0) bar.value = share;
  }).catch(() => ["failed"]);
  if (running !== mine) return;
  working.ariaBusy = "false";
  if (outcome === "working") {
    // The library escapes all of a reader's text, in its one writer of HTML.
    working.innerHTML = reply[0].replaceAll('<div style="overflow-x:auto">', '<div class="scrolls">');
    for (const picture of working.querySelectorAll("img")) {
      const pane = make("div", { class: "scrolls", style: `--width:${picture.getAttribute("width")}px` });
      picture.replaceWith(pane);
      pane.append(picture);
    }
    letKeysScroll(working);
    taking.append(
      copier("Copy as LaTeX", () => reply[1]),
      copier("Copy the link", () => location.href),
      button("Print", () => print()),
      make("span", {}),
    );
  } else if (outcome === "refused") refuse(reply);
  else if (outcome === "stopped") tell("Stopped. Press Solve to start again.");
  else tell("This browser could not finish the problem. Try a smaller one, or the book's notebooks.");
  if (byHand) working.scrollIntoView({ block: outcome === "working" ? "start" : "nearest" });
}

function open() {
  const address = new URLSearchParams(location.hash.slice(1));
  kind = address.get("kind") ?? "game";
  const links = Object.entries(KINDS).map(([name, { title }]) =>
    make(
      "a",
      { href: (name !== kind && visited.get(name)) || `#kind=${name}`, "aria-current": name === kind && "page" },
      title,
    ),
  );
  find(document, ".kinds", HTMLElement).replaceChildren(...links);
  if (!Object.hasOwn(KINDS, kind)) {
    running.abort();
    running = new AbortController();
    form.replaceChildren();
    return tell(`The address asks for a kind of problem, “${kind}”, that this page does not have. Choose one above.`);
  }
  const { help, fields } = KINDS[kind];
  settled = new Map([...address].filter(([name]) => name.includes(".") && !fields.some((each) => each.name === name)));
  form.replaceChildren(
    make("p", {}, help),
    controls(KINDS[kind], address),
    make("div", { class: "actions" }, make("button", { type: "submit" }, "Solve")),
  );
  solve(false);
}

export function start() {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    solve(true);
  });
  form.addEventListener("input", (event) => {
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    settled = new Map([...settled].filter(([option]) => !option.startsWith(`${name}.`)));
    running.abort();
    working.classList.add("stale");
    taking.replaceChildren();
  });
  addEventListener("hashchange", open);
  open();
}
