// Finds the entries of search.json that answer a question.

import MiniSearch from "minisearch";
import { isSmall, stem, termsOf, wordsOf } from "./search-words.js";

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
/**
 * @typedef {object} Match
 * @property {Entry} entry
 * @property {number} score
 * @property {boolean[]} has For each word of the question, whether the entry has it.
 * @property {number} inTitle How many of those words its title has.
 */

const FIELDS = { title: 2, brief: 1.5, under: 1, text: 1.3 };
/** A match that scores less than this share of the best one is noise. */
const FAINT = 0.12;
/** This limit stops a long list of one game's rules from burying the other games or the manual. */
const MOST_OF_A_RANK = 8;
/** The bonus for a title that holds every word of a question. */
const WHOLE_TITLE = 2;
const MOST_WORDS = 24;
const MOST_LEADERS = 3;

/**
 * Whether a match should jump ahead. It must have every word of the question, and the matches
 * before it must plainly miss the point: none uses one of the words, or none has them all while
 * this match's title has several.
 * @param {Match} match @param {Match[]} before
 */
function leads({ has, inTitle }, before) {
  if (!before.length || !has.every(Boolean)) return false;
  const isNewSubject = has.some((_, at) => !before.some((it) => it.has[at]));
  return isNewSubject || (inTitle > 1 && !before.some((it) => it.has.every(Boolean)));
}

export class Index {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    this.library = new MiniSearch({
      fields: Object.keys(FIELDS),
      tokenize: termsOf,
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
   * The game being read comes first, then the other games, then the manual. Only a match that
   * `leads` goes ahead of its turn.
   * @param {string} question
   * @param {string} game The id of the game being read, if any.
   */
  ask(question, game) {
    const matches = this.matches(question);
    const least = (matches[0]?.score ?? 0) * FAINT;
    const rank = (/** @type {Match} */ { entry }) => (entry.game ? +(entry.game !== game) : 2);
    /** @type {Match[]} */
    let found = [];
    for (const n of [0, 1, 2]) {
      const own = matches.filter((it) => rank(it) === n);
      const before = matches.filter((it) => rank(it) < n);
      const leaders = own.filter((it) => leads(it, before)).slice(0, MOST_LEADERS);
      const rest = own.filter(({ score }) => score >= least).slice(0, MOST_OF_A_RANK);
      found = [...new Set([...leaders, ...found, ...rest])];
    }
    return found.map(({ entry }) => entry);
  }

  /** Find the matches, best first, with one for each address. @param {string} question */
  matches(question) {
    const meant = this.joined(question).map((word) => this.meant(word));
    const telling = meant.filter((terms) => !terms.slice(0, 1).some(isSmall));
    const words = (telling.length ? telling : meant).filter((terms) => terms.length);
    const terms = new Set(words.flat());
    const entryOf = (/** @type {number} */ id) => /** @type {Entry} */ (this.entries[id]);
    const results = this.library.search([...terms].join(" "), {
      boostDocument: (id) => entryOf(id).weight,
    });
    /** @type {Map<string, Match>} */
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
        has: words.map(
          (each, at) => earlier?.has[at] || each.some((it) => Object.hasOwn(match, it)),
        ),
        inTitle: Math.max(inTitle, earlier?.inTitle ?? 0),
      });
    }
    return [...best.values()].sort((a, b) => b.score - a.score);
  }

  /**
   * Split a question into words. Two words are joined if the rules have them as one.
   * @param {string} question
   */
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
