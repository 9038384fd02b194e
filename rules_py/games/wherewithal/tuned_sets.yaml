# yaml-language-server: $schema=../../../site/wherewithal/tuned_sets.schema.json
cheaper_magic:
  name: Magic for half as much again
  about: This answers the draft’s question mark halfway. Magic costs one and a half times the price, rounded up.
  changes: {sorcery.multiple: 1.5}
  measure: best_builds
few_bargains:
  name: Few bargains
  about: >-
    The steeper prices, on the usual dice alone, with more points to pay them. A handful of bad dice
    is then far less of a bargain.
  changes: {options.prices.default: steeper, options.dice.default: usual, creation.points: 115}
  measure: cheap_dice
scarce_second_chances:
  name: Scarce second chances
  about: A re-roll costs two points, and one restful scene fills the pool, so each outing has a few hard choices.
  changes: {contests.reroll_cost: 2, options.refreshment.default: full}
  measure: pool
