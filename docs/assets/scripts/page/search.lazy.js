// Finds the entries of search.json that answer a question.

import MiniSearch from "minisearch";
import { isSmall, stem, wordsOf } from "./search-words.js";

/**
 * @typedef {object} Entry As macros/search/entries.py writes it.
 * @property {string} address
 * @property {string} title
 * @property {string} kind
 * @property {string} game
 * @property {string} book
 * @property {string} brief
 * @property {string} under
 * @property {string} text
 * @property {number} weight
 */

const FIELDS = { title: 2, brief: 1.5, under: 1, text: 1.3 };
/** A match that scores less than this share of the best one is noise. */
const FAINT = 0.12;
/** So that a long list of one game's rules does not bury the other games or the manual. */
const MOST_OF_A_RANK = 8;
/** For a title that holds every word of a question. */
const WHOLE_TITLE = 2;
const MOST_WORDS = 24;

export class Index {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    this.library = new MiniSearch({
      fields: Object.keys(FIELDS),
      // "Re-roll" is found as "reroll", and by either half.
      tokenize: (text) =>
        wordsOf(text).flatMap((parts) => (parts.length > 1 ? [parts.join(""), ...parts] : parts)),
      processTerm: stem,
      // A question's words come already stemmed, and a second stemming could change them.
      searchOptions: {
        tokenize: (text) => text.split(" "),
        processTerm: (term) => term,
        boost: FIELDS,
      },
    });
    this.library.addAll(entries.map((entry, id) => ({ ...entry, id })));
  }

  /**
   * The game being read comes first, then the other games, then the manual.
   * @param {string} question
   * @param {string} game The id of the game being read, if any.
   */
  ask(question, game) {
    const matches = this.matches(question);
    const least = (matches[0]?.score ?? 0) * FAINT;
    const found = matches.filter(({ score }) => score >= least).map(({ entry }) => entry);
    const rank = (/** @type {Entry} */ it) => (!it.game ? 2 : it.game === game ? 0 : 1);
    return [0, 1, 2].flatMap((n) => found.filter((it) => rank(it) === n).slice(0, MOST_OF_A_RANK));
  }

  /** The best first, and one for each address. @param {string} question */
  matches(question) {
    const meant = this.joined(question).map((word) => this.meant(word));
    const telling = meant.filter((terms) => !terms.slice(0, 1).some(isSmall));
    const terms = new Set((telling.length ? telling : meant).flat());
    const entryOf = (/** @type {number} */ id) => /** @type {Entry} */ (this.entries[id]);
    const results = this.library.search([...terms].join(" "), {
      boostDocument: (id) => entryOf(id).weight,
    });
    /** @type {Map<string, {entry: Entry, score: number}>} */
    const best = new Map();
    for (const { id, score: plain, match } of results) {
      const entry = entryOf(id);
      const inTitle = Object.values(match).filter((fields) => fields.includes("title")).length;
      const score = plain * (inTitle > 1 && inTitle === terms.size ? WHOLE_TITLE : 1);
      const earlier = best.get(entry.address);
      best.set(entry.address, {
        // A term leads to its rule. Where the question names both, the rule is what to show.
        entry: !earlier || (inTitle && entry.weight > earlier.entry.weight) ? entry : earlier.entry,
        score: earlier ? earlier.score + score / 2 : score,
      });
    }
    return [...best.values()].sort((a, b) => b.score - a.score);
  }

  /** The question's words, with two made one where the rules have that word. @param {string} question */
  joined(question) {
    /** @type {string[]} */
    const words = [];
    for (const word of wordsOf(question).flat().slice(0, MOST_WORDS)) {
      const last = words.at(-1);
      const joins = last && !isSmall(stem(last)) && this.termsLike(stem(last + word)).length;
      words.push(joins ? words.pop() + word : word);
    }
    return words;
  }

  /** The indexed terms that a word stands for: itself, its completions, or its corrections. @param {string} word */
  meant(word) {
    const term = stem(word);
    const swapped = [...word].map((_, at) =>
      stem(word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2)),
    );
    const mayBeTypo = word.length > 2 && !/\d/.test(word);
    const guesses = [
      () => (isSmall(term) ? [term] : this.termsLike(term)),
      () => this.termsLike(word, { prefix: true }),
      () => (mayBeTypo ? swapped.flatMap((it) => this.termsLike(it)) : []),
      () => (mayBeTypo ? this.termsLike(term, { fuzzy: 1 }) : []),
      // A slip in its ending keeps a word from being stemmed.
      () => (mayBeTypo && word.length > 5 ? this.termsLike(term, { fuzzy: 2 }) : []),
    ];
    for (const guess of guesses) {
      const terms = guess();
      if (terms.length) return terms;
    }
    return [];
  }

  /** @param {string} term @param {import("minisearch").SearchOptions} [options] */
  termsLike(term, options) {
    return [...new Set(this.library.search(term, options).flatMap((result) => result.terms))];
  }
}
