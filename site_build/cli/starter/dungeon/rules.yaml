# A whole game. Change anything, save, and `rollbook serve` shows it.
# The word before each colon is an id. Saved characters go by ids, so rename with `name`.
# Every key is explained in the manual, under "Games in YAML".
# The site publishes these comments, for the Workshop. To keep them private, delete this line.

name: NEW_GAME
tagline: The sea draws back once a year. Go down into the drowned abbey, and be out before it returns.
author: ""    # you
license: ""   # such as CC BY 4.0
accent: {light: "#1c5a52", dark: "#8fd6c8"}

# ---- A character ----

names: [Edda, Finn, Morwen, Jory, Tamsin, Piran, Isolde, Col]

texts:
  debt:
    name: Debt
    about: Why do you need the silver?
    examples: [The boat is not paid for, My brother’s ransom, I bet the house on a horse]

stats:
  might: {name: Might, about: "Lifting, swimming and bleeding.", depletes: true, at_the_end: That is a mortal wound.}
  grace: {name: Grace, about: "Dodging, climbing and keeping quiet.", depletes: true}
  will: {name: Will, about: Keeping your head., depletes: true}
stats_by: {dice: 3d6, swaps: 1}

derived:
  armor: {name: Armor, about: It comes off every hit., formula: "min(@gear.armor, 3)"}

tracks:
  guard: {name: Guard, about: The hits that you can shrug off., size: {rolled: d4 + 2}, counts_down: true}

numbers:
  silver: {name: Silver, start: {rolled: 3d6}}

conditions:
  down: {name: Down, about: "You cannot act until a friend bandages you, or the fight is over."}
  chilled: {name: Chilled, about: Until you eat., adds: {grace: -2}}
  laden: {name: Laden, about: You cannot dodge with a full pack., when: "@load >= 10", sets: {guard: 0}}

playbook_name: Trade
playbooks:
  wrecker: {name: Wrecker, about: You know what sinks and what floats., gear: [boathook, oilskin, lantern, biscuit]}
  novice: {name: Novice, about: You can read the abbey’s walls., gear: [staff, bell, lantern, bandages]}
  deserter: {name: Deserter, about: You have run from worse., gear: [cutlass, breastplate, biscuit]}
  diver: {name: Pearl diver, about: You can hold your breath for a whole room., gear: [knife, harpoon, rope, bandages]}

gear:
  name: Pack
  load_name: Slots
  limit: 10
  write_in: true           # players may add what they find
  fields: {damage: dice, armor: number, uses: track, worth: number}
  rolled: [[crowbar, chalk, mirror, net, tar, whistle]]
  items:
    knife: {name: Gutting knife, fields: {damage: d6}}
    staff: {name: Staff, fields: {damage: d6}}
    boathook: {name: Boathook, fields: {damage: d8}}
    cutlass: {name: Cutlass, fields: {damage: d8}}
    harpoon: {name: Harpoon, load: 2, fields: {damage: d10}}
    oilskin: {name: Oilskin coat, fields: {armor: 1}}
    breastplate: {name: Breastplate, load: 2, tags: [sinks], fields: {armor: 2}}
    lantern: {name: Lantern, about: Mark a use each time it is dropped or drenched., fields: {uses: 3}}
    bandages: {name: Bandages, fields: {uses: 3}}
    biscuit: {name: Ship’s biscuit, fields: {uses: 2}}
    bell: {name: Hand bell, about: The drowned stop to listen., fields: {uses: 2}}
    rope: {name: Rope}
    crowbar: {name: Crowbar}
    net: {name: Net}
    tar: {name: Pot of tar}
    chalk: {name: Chalk, load: 0}
    mirror: {name: Mirror, load: 0}
    whistle: {name: Whistle, load: 0}

advances:
  train: {name: Train, about: Between tides., raises: [might, grace, will], most: 18, price: 5 * @current, paid_with: silver}
  toughen: {name: Toughen, about: Between tides., raises: [guard], most: 12, price: 10 * @current, paid_with: silver}

# ---- Rolls and actions ----

rolls:
  save:
    name: Save
    about: To get clear of danger.
    by: anyone             # monsters make it too
    dice: d20
    advantage: 2d20kl1
    disadvantage: 2d20kh1
    outcomes:
      passed: {name: Passed, most: "@stat", tone: good}
      failed: {name: Failed, tone: bad}
  attack:
    name: Attack
    about: It always hits.
    ask: {weapon: {from: gear}, target: target}
    dice: "@weapon.damage"
    advantage: d12
    disadvantage: d4
    do:
      - {who: target, roll: take_a_hit, with: {damage: "@total"}, in_words: The target takes a hit of that much.}
  stay_up:
    name: Stay on your feet
    by: rules              # it has no button
    dice: d20
    outcomes:
      up: {name: Still up, most: "@might", tone: good}
      down: {name: Down, tone: bad, do: [give: down]}
  next_room:
    name: The next room
    about: When the party goes on.
    by: gm
    dice: d6
    outcomes:
      met: {name: Company, most: 2, tone: bad, roll_on: company}
      quiet: {name: Empty, least: 3, most: 4}
      find: {name: A glint, least: 5, tone: good, roll_on: treasure}
    do: [{tick: {tide: 1}}, {roll_on: rooms}]

actions:
  take_a_hit:
    name: Take a hit
    by: anyone
    ask: {damage: number}
    do:
      - {lose: "max(@damage - @armor, 0)", from: [guard, might]}
      - {if: "@lost.might > 0 and @might > 0", roll: stay_up}
      - {if: "not @npc and @lost.guard > 0 and @guard = 0 and @lost.might = 0", look_up: scars, row: "@lost.guard",
         in_words: "If a character loses the last of their Guard and no Might, they look up the Guard lost on Scars."}
  catch_breath:
    name: Catch your breath
    about: After a fight.
    do: [{set: {guard: "@guard.most"}, remove: down}]
  eat:
    name: Eat
    ask: {food: {from: gear, only: biscuit}}
    pay: {food.uses: 1}
    do: [{add: {might: d4}, remove: chilled}]
  bandage:
    name: Bandage someone
    ask: {patient: {from: party}, kit: {from: gear, only: bandages}}
    pay: {kit.uses: 1}
    do: [{who: patient, add: {might: d4}, remove: down}]
  sell:
    name: Sell
    ask: {find: {from: gear, if: "@find.worth > 0"}}
    do: [{add: {silver: "@find.worth"}, remove: find}]

sheet:
  - parts: [guard, attack, save, take_a_hit, catch_breath, bandage]
  - parts: [stats, armor, silver, conditions]

# ---- The table ----

clocks:
  tide: {name: The tide, size: 10, at_the_end: The sea is back. Whoever is inside saves with Might in each room on the way out.}

bestiary:
  each_roll:               # what each of the rolls below does
    ask: {target: target}
    advantage: d12
    disadvantage: d4
    do:
      - {who: target, roll: take_a_hit, with: {damage: "@total"}, in_words: The target takes a hit of that much.}

npcs:
  crab:
    name: Font crab
    about: It wears a stone basin for a shell.
    tags: [beast]
    stats: {might: 9, grace: 6, will: 4, armor: 2}
    tracks: {guard: 3}
    rolls: {claw: d6}
  monk:
    name: Drowned monk
    about: Still on the way to evening prayers, and you are in the way.
    secret: It stands still for as long as a bell rings.
    tags: [drowned]
    stats: {might: 8, grace: 7, will: 14}
    tracks: {guard: d4}    # rolled for each one
    rolls: {cold_hands: d6}
  eel:
    name: Organ eel
    about: It lives in the longest pipe, and you hear it coming.
    secret: It cannot back out of a narrow place.
    tags: [beast]
    stats: {might: 13, grace: 14, will: 6}
    tracks: {guard: 5}
    rolls: {bite: d8}
  looter:
    name: Rival salvager
    about: Wet to the waist, with a sack and a grudge.
    secret: They would sooner share than bleed.
    stats: {might: 10, grace: 11, will: 8, armor: 1}
    tracks: {guard: 4}
    rolls: {gaff: d6}
  abbess:
    name: The Abbess
    about: Nine feet of coral in a rotted habit, with the great chalice in her hands.
    secret: She rang the sea in herself. She gives up the chalice to whoever forgives her.
    tags: [drowned]
    stats: {might: 15, grace: 8, will: 17, armor: 1}
    tracks: {guard: 8}
    rolls:
      crook: 2d8kh1
      hymn:
        name: Hymn
        dice: d4
        do:
          - {who: party, lose: {will: "@total"}, roll: save, with: {stat: will}, outcomes: {failed: [give: chilled]}}
