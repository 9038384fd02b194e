# yaml-language-server: $schema=../../../site/wizarding/rules.schema.json
# The site publishes these comments, for the Workshop. To keep them private, delete this line.
name: Wizarding
tagline: Young apprentices, a school full of secrets, and a die that shrinks with every mistake.
credit: >-
  The mechanics come from entry 15105 in the first stage of the 2015 Threeforged RPG design
  challenge.
accent: {light: "#57309b", dark: "#c3a9f5"}

creation:
  youngest: 10
  oldest: 13
  abilities: {start: 1, points: 4}
  colors: {start: 0, points: 4}

traits:
  power: {name: Unique power, about: something that nobody else can do}
  destiny: {name: Special destiny, about: something big that your future holds}
  heritage: {name: Supernatural heritage, about: something magical that runs in your family}

abilities:
  charm: {name: Charm, about: being liked and talking people into things}
  cleverness: {name: Cleverness, about: quick wits and cunning}
  constitution: {name: Constitution, about: "health, and physical feats of every kind"}
  confidence: {name: Confidence, about: courage and belief in yourself}

colors:
  green: {name: Green, about: works on living things, side: target, tint: "#2f8f56"}
  purple:
    name: Purple
    about: works on anything that is not alive, such as objects, fire and weather
    side: target
    tint: "#8a4fd0"
  silver: {name: Silver, about: neither helps nor harms, side: intent, tint: "#aab1bb"}
  white: {name: White, about: helps, side: intent, tint: "#ffffff"}
  black: {name: Black, about: harms, side: intent, tint: "#17151a", learned_later: true}

# Each trouble moves the table one die along, and trouble on the last one ends the Chapter.
dice: [12, 10, 8, 6, 4]
trouble_face: 1
trouble_on: every        # or: any
out_of_control_by: 1     # how far above Confidence a die must be

tokens:
  black:
    name: Black
    about: selfish
    shape: diamond
    tint: "#17151a"
    ending:
      name: A dark deed
      about: The character is talked into something truly awful, and it frees the group.
      narrator: player
  red:
    name: Red
    about: emotional
    shape: heart
    tint: "#c8323a"
    ending:
      name: A stroke of luck
      about: >-
        Chance saves the group, through nature or through something that another character does,
        by accident or on purpose.
      narrator: gm
  white:
    name: White
    about: selfless
    shape: star
    tint: "#ffffff"
    ending:
      name: A friend in need
      about: A friend, a friendly creature or magic itself comes to the rescue.
      narrator: gm

balanced:
  name: A brilliant rescue
  about: The character saves everyone by doing something brilliant.
  narrator: player

chapters:
  - title: Arrivals
    goal: Let everyone meet the characters, the school and the people in it.
  - title: Thrown together
    goal: Bring the characters together.
  - title: Hard lessons
    goal: Make school life hard, and the characters’ friendship stronger for it.
  - title: The mystery
    goal: Show the mystery, and give the characters a reason to care.
  - title: Rising stakes
    goal: Make it urgent to find the answer. Add more danger, and more for them to lose.
  - title: Clues
    goal: Lay out clues that show what sort of mystery this is.
    kind: clues
  - title: Suspects
    goal: Work through the possible answers until only one is left.
  - title: The winnowing
    goal: Split the group up and thin it out, until one character is left.
    kind: winnowing
  - title: The reckoning
    goal: Settle the mystery. The last character faces whoever is behind it, in the biggest showdown you can stage.

xp:
  things: 3
  award: 1
  price_per_level: 1
  least_price: 1

charted_pools: 5
charted_confidence: 5

offers:
  mishaps: [small_mishaps, big_mishaps, huge_mishaps]
  trouble: troubles
  cool: cool_results
  skeleton:
    title: mystery_titles
    hook: mystery_hooks
    truth: mystery_truths
    clue: mystery_clues
    suspect: mystery_suspects
    clues: 8
    suspects: 3

options:
  wild_trouble:
    name: Out-of-control magic is trouble
    choices:
      gm: When the GM says so
      every_die: When every die is {{ rules.above }} {{ rules.confidence }}
      always: Always
  black_at_creation:
    name: >-
      {{ rules.colors.values() | selectattr("learned_later") | map(attribute="magic")
      | join(" and ") or "Any magic" }} at creation
    creation: true
    choices:
      barred: "No"
      allowed: Yes, from the same {{ rules.creation.colors.points }} points
  balanced_means:
    name: What counts as balanced
    choices:
      no_leader: No single color leads
      all_equal: All {{ rules.tokens | length | words }} equal; the player picks between tied leaders
