# yaml-language-server: $schema=../../../site/wherewithal/rules.schema.json
# The site publishes these comments, for the Workshop. To keep them private, delete this line.
name: Wherewithal
tagline: Roll low, want something badly, and decide what a second chance is worth.
credit: >-
  The mechanics come from an untitled, unsigned draft. The name, the wording and the rulings are
  this edition's.
accent: {light: "#9a3f16", dark: "#f0a070"}

# `steeper` is a second price list, which the draft offers for consideration.
dice:
  20: {cost: 0, steeper: 0, usual: true}
  14: {cost: 1, steeper: 3}
  13: {cost: 3, steeper: 7}
  12: {cost: 6, steeper: 12, usual: true}
  11: {cost: 10, steeper: 18}
  10: {cost: 15, steeper: 25, usual: true}
  9: {cost: 21, steeper: 33}
  8: {cost: 28, steeper: 42, usual: true}
  7: {cost: 36, steeper: 52}
  6: {cost: 45, steeper: 63, usual: true}
  5: {cost: 55, steeper: 75}
  4: {cost: 66, steeper: 88, usual: true}

creation:
  points: 75
  descriptors: 6
  weakness_die: 20
  descriptors_per_weakness: 1
  cheap_die: 13

sorcery:
  name: Sorcery
  about: any ability that works by magic
  multiple: 2   # the draft puts a question mark on this

contests:
  untrained_die: 20
  obstacle_die: 12
  advantage_die: 12
  descriptor_steps: 1
  botch_multiple: 2
  reroll_cost: 1
  many_dice: 3

pool:
  name: Wherewithal
  about: energy and drive
  start: 7
  full: 7
  refreshment: 1
  minor_motive: 2
  major_motive: 10

options:
  dice:
    name: Dice in use
    creation: true
    choices:
      all: All {{ rules.dice | length | words }}
      usual: The usual dice
  prices:
    name: Prices
    creation: true
    choices:
      cost: Standard
      steeper: Steeper
  sorcery:
    name: "{{ rules.sorcery.name }} costs"
    creation: true
    choices:
      dearer: "{{ rules.sorcery.times | capitalize }}"
      normal: The normal price
  rerolls:
    name: Re-rolls
    choices:
      any: Any die
      own: Your own side only
  refreshment:
    name: Refreshment
    choices:
      points: "{{ rules.pool.refreshment }} point{{ 's' if rules.pool.refreshment != 1 }} a scene"
      full: Straight to full
