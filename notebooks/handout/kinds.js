// The kinds of problem that the solver page takes: the fields of each, and the example that it opens with.

/**
 * @typedef {object} Field
 * @property {string} name as in the address; the fields named "problem" are joined by commas
 * @property {string} label
 * @property {string} example
 * @property {"table" | "lines" | "wide"} [shape]
 * @property {string} [hint] what stands for it when it is left empty
 * @property {Record<string, string>} [choices] the words for each value
 */
/** @typedef {{ title: string, help: string, fields: Field[] }} Kind */

/** @param {string[]} rows */
const tabbed = (...rows) => rows.join("\n").replaceAll("|", "\t");

/** @type {(label: string, example: string, choices: Record<string, string>) => Field} */
const rule = (label, example, choices) => ({ name: "problem", label, example, choices });

const RANKS = ["Bronze", "Silver", "Gold", "Platinum", "Diamond"].flatMap((league) =>
  Array.from({ length: 10 }, (_, i) => `${league} ${10 - i}`),
);

/** @type {Record<string, Kind>} */
export const KINDS = {
  game: {
    title: "Zero-sum game",
    help: "Each entry is what the column player pays the row player. Type over the example, or paste a table into it.",
    fields: [
      {
        name: "problem",
        label: "Payoffs, up to 15 by 15",
        shape: "table",
        example: tabbed("|left|middle|right", "up|4|2|1", "down|1|3|6"),
      },
    ],
  },
  pairs: {
    title: "Two payoffs",
    help: "Each cell has two payoffs, the row player's first, as in “3,\u00a02”. Every Nash equilibrium is found.",
    fields: [
      {
        name: "problem",
        label: "Payoffs, up to 6 by 6",
        shape: "table",
        example: tabbed("|opera|football", "opera|3, 2|0, 0", "football|0, 0|2, 3"),
      },
    ],
  },
  decision: {
    title: "Decision",
    help: "Give a row for each action and a column for each state of nature. Probabilities and a test are optional.",
    fields: [
      {
        name: "problem",
        label: "Outcomes, up to 20 by 20",
        shape: "table",
        example: tabbed("|slow|steady|busy", "kiosk|12|14|15", "van|4|18|26", "shop|-20|10|60"),
      },
      {
        name: "problem.Costs",
        label: "The entries are",
        shape: "wide",
        example: "",
        choices: { "": "gains, unless headed costs", false: "gains", true: "costs" },
      },
      { name: "optimism", label: "Optimism, from 0 to 1", example: "0.5", hint: "0.5" },
      {
        name: "prior",
        label: "The probability of each state",
        shape: "wide",
        example: "0.3, 0.5, 0.2",
        hint: "not known",
      },
      {
        name: "test",
        label: "A test: a row for each result, with its probability in each state",
        shape: "table",
        example: "",
      },
      { name: "fee", label: "The test's fee", example: "", hint: "0" },
    ],
  },
  tree: {
    title: "Tree",
    help:
      "Name who moves first, and indent the moves under it. After each colon comes who moves next, or a payoff " +
      "for each player. A move of chance needs its probability.",
    fields: [
      {
        name: "problem",
        label: "The tree, with up to 64 endings",
        shape: "lines",
        example: "Firm\n  drill: chance\n    oil 1/4: 700\n    dry 3/4: -100\n  sell: 90",
      },
    ],
  },
  chain: {
    title: "Markov chain",
    help: "Each row gives the probabilities of the next state, so each row sums to 1.",
    fields: [
      {
        name: "problem",
        label: "Transitions, for up to 15 states",
        shape: "table",
        example: tabbed("|sun|cloud|rain", "sun|0.6|0.3|0.1", "cloud|0.3|0.4|0.3", "rain|0.2|0.4|0.4"),
      },
      { name: "start", label: "Start: a state, or probabilities", example: "", hint: "the first state" },
      { name: "steps", label: "Steps, up to 100", example: "5", hint: "5" },
    ],
  },
  ladder: {
    title: "Ladder",
    help: "How long will the climb to Legend take on Hearthstone's ladder of 2020?",
    fields: [
      rule("Your rank", "Gold 3", Object.fromEntries(RANKS.map((rank) => [rank, rank]))),
      { name: "problem", label: "Your win rate", example: "55%" },
      { name: "problem", label: "Star bonus: stars for a win", example: "1" },
      { name: "stars", label: "Stars that you hold", example: "0", hint: "0" },
      { name: "minutes", label: "Minutes for a game", example: "8", hint: "8" },
      { name: "hours", label: "Hours of play left this month", example: "30", hint: "30" },
    ],
  },
  blackjack: {
    title: "Blackjack",
    help: "Pick a casino's rules to get its strategy chart and its edge. This takes some seconds.",
    fields: [
      rule("Decks", "1 deck", { "1 deck": "1", "2 decks": "2", "4 decks": "4", "6 decks": "6", "8 decks": "8" }),
      rule("On soft 17 the dealer", "H17", { S17: "stands", H17: "hits" }),
      rule("Doubling on", "double any", {
        "double any": "any two cards",
        "double 9-11": "9 to 11",
        "double 10-11": "10 or 11",
      }),
      rule("Doubling after a split", "DAS", { DAS: "allowed", "no DAS": "not allowed" }),
      rule("Splitting", "split to 4", {
        "split to 4": "to four hands",
        "split to 3": "to three hands",
        "split to 2": "once",
      }),
      rule("Splitting aces again", "no resplit aces", { "no resplit aces": "not allowed", "resplit aces": "allowed" }),
      rule("Late surrender", "no surrender", { "no surrender": "not allowed", surrender: "allowed" }),
      rule("The dealer", "peek", { peek: "checks for blackjack", "no peek": "has no hole card" }),
      rule("A blackjack pays", "pays 3:2", { "pays 3:2": "3 to 2", "pays 6:5": "6 to 5", "pays 1:1": "1 to 1" }),
    ],
  },
};
