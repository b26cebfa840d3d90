// The plain button of an edition's pages.
import { make } from "../fairgame/page/make.js";

/** @type {(words: string, onclick: () => void) => HTMLElement} */
export const button = (words, onclick) => make("button", { type: "button", onclick }, words);
