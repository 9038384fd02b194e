// Makes the words of a question and those of a rule comparable.

/** Words that shape a question and say nothing of its subject. */
const SMALL = `a about am an and any are as at be been between but by can could did do does
  for from get gets got had happen happens has have how i if im in into is it its many me mean
  means much my of on or our rule rules should so someone something than that the their them then there they this to
  us was we were what whats when where which who why will with work works would you your`;

/** Irregular forms, and synonyms that players use. */
const SAME = new Map(
  Object.entries({
    dice: "die",
    won: "win",
    lost: "lose",
    spent: "price",
    spend: "price",
    pay: "price",
    over: "end",
    finish: "end",
    bought: "buy",
    chose: "choose",
    cost: "price",
    begin: "start",
    made: "make",
    create: "make",
    build: "make",
    experience: "xp",
    gamemaster: "gm",
    dm: "gm",
    hurt: "harm",
    damage: "harm",
    every: "all",
    expensive: "price",
  }).map(([word, same]) => [withoutEnding(word), withoutEnding(same)]),
);

/** "Botches", "botched" and "botching" all give "botch". @param {string} word */
function withoutEnding(word) {
  return word
    .replace(/^(.)ie[sd]$/, "$1ie")
    .replace(/(..)ie[sd]$/, "$1y")
    .replace(/(\d|.[^su])s$/, "$1")
    .replace(/^(?=...+(?:ing|ed)$)(.*[aeiouy].*?)(?:ing|ed)$/, "$1")
    .replace(/([bgmnprt])\1$/, "$1")
    .replace(/(...)e$/, "$1");
}

/** @param {string} word */
export function stem(word) {
  if (/^(not|dont|doesnt|without)$/.test(word)) return "no";
  const bare = withoutEnding(word);
  return SAME.get(bare) ?? bare;
}

const smallStems = new Set(SMALL.split(/\s+/).map(stem));

/** @param {string} stemmed */
export const isSmall = (stemmed) => smallStems.has(stemmed);

/** Chinese, Japanese and Thai have no spaces between words, and Korean joins its endings on. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]+/gu;

/**
 * Treat each pair of letters as a word, so that any part of a run can be found.
 * @param {string} run
 */
function inPairs(run) {
  const letters = [...run];
  const pairs = letters.slice(1).map((letter, at) => letters[at] + letter);
  return ` ${(pairs.length ? pairs : letters).join(" ")} `;
}

/**
 * Each word in lower case, without accents or apostrophes, as the parts between its hyphens.
 * @param {string} text
 */
export function wordsOf(text) {
  const plain = text
    .replace(/['’‘ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(UNSPACED, inPairs);
  const words = plain.match(/[\p{L}\p{N}]+(?:[-‐][\p{L}\p{N}]+)*/gu) ?? [];
  return words.map((word) => word.split(/[-‐]/));
}

/**
 * The words under which a text is found. "Re-roll" and "back up" are also found as one word.
 * @param {string} text
 */
export function termsOf(text) {
  return wordsOf(text).flatMap((parts, at, words) => {
    const whole = words[at + 1]?.[0] === "up" ? [...parts, "up"] : parts;
    return whole.length > 1 ? [whole.join(""), ...parts] : parts;
  });
}
