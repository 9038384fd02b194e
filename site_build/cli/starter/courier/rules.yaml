# A whole game. Change anything, save, and `rollbook serve` shows it.
# The word before each colon is an id. Saved characters go by ids, so rename with `name`.
# Every key is explained in the manual, under "Games in YAML".
# The site publishes these comments, for the Workshop. To keep them private, delete this line.

name: NEW_GAME
tagline: Carry the last parcel across a haunted city, and be there by dawn.
author: ""    # you
license: ""   # such as CC BY 4.0
accent: {light: "#9a3f12", dark: "#f2b088"}

# ---- A character ----

names: [Bram, Odile, Tuck, Marisol, Fenn, Ines, Corvin, Lark]

texts:
  look:
    name: Look
    about: What does someone notice as you run past?
    examples:
      - A coat with forty pockets
      - Odd boots, both very good
      - Soot to the elbows

numbers:
  coin: {name: Coin, about: Enough for a bribe or a pie., start: 2}

stats:
  dash: {name: Dash, about: "Running, climbing and getting clear."}
  wits: {name: Wits, about: Noticing things and working them out.}
  charm: {name: Charm, about: "Talking to the living, and to the rest."}
  grit: {name: Grit, about: Standing firm and carrying on.}
signed_stats: true
stats_by:
  array: [2, 1, 0, -1]   # or `points: 5`, or `dice: 3d6`

derived:
  nerve: {name: Nerve, about: What you face the dead with., formula: "(@charm + @grit) / 2"}

tracks:
  harm:
    name: Harm
    size: 4 + @grit
    at_the_end: You cannot go on alone.
  xp: {name: XP, about: You learn from what goes wrong., size: 6}

conditions:
  winded: {name: Winded, about: Until you sit down., adds: {dash: -1}}
  spooked: {name: Spooked, about: Until you tell someone why., adds: {nerve: -1}}

lists:
  district:
    name: Home district
    about: You have advantage there.
    pick: 1
    items:
      wharves: {name: The Wharves, about: "Fog, rope and old songs."}
      belfries: {name: The Belfries, about: Stairs without end.}
      underway: {name: The Underway, about: The streets beneath the streets.}

playbooks:
  roofer:
    name: Roofer
    about: The shortest way is over the top.
    gear: [rope]
    lists:
      knacks:
        name: Knacks
        pick: 1
        items:
          cat: {name: Cat’s feet, about: A fall never harms you.}
          crow: {name: Crow’s eye, about: You see it coming., adds: {wits: 1}}
          mule: {name: Mule’s back, adds: {harm: 2}}
  lamplighter:
    name: Lamplighter
    about: The dead know your face, and most of them like it.
    start: {coin: 4}
    gear: [lantern]
    lists:
      knacks:
        name: Knacks
        pick: 1
        items:
          seance: {name: Old friends, about: You can ask the dead the way.}
          steady: {name: Steady flame, adds: {nerve: 1}}
          keys: {name: Every key, about: No public door is locked to you.}

gear:
  limit: 4 + @grit
  write_in: true           # players may add what they find
  items:
    rope: {name: Rope and hook, about: Twenty yards of it.}
    lantern: {name: Blue lantern, about: It shows what is really there.}
    crowbar: {name: Crowbar, load: 2, tags: [loud]}
    coat: {name: Padded coat, load: 2, adds: {harm: 1}}
    salt: {name: Bag of salt, about: The dead will not cross it.}
    chalk: {name: Chalk, load: 0}

advances:
  improve: {name: Improve a stat, raises: [dash, wits, charm, grit], most: 3, price: 5, paid_with: xp}
  learn: {name: Learn a knack, pick_from: knacks, price: 2 + @current, paid_with: xp}

# ---- Rolls and actions ----

rolls:
  risk:
    name: Take a risk
    about: When it could go badly.
    dice: 2d6 + @stat      # the player chooses the stat
    advantage: 3d6kh2 + @stat
    disadvantage: 3d6kl2 + @stat
    modifier: true
    outcomes:
      miss: {name: Trouble, most: 6, tone: bad, mark: {xp: 1}, roll_on: troubles}
      close: {name: Close, least: 7, most: 9, tone: mixed, about: "You do it, slowly.", tick: {dawn: 1}}
      clean: {name: Clean, least: 10, tone: good, about: You do it.}
  face:
    name: Face the dead
    about: When one stands in your way.
    dice: 2d6 + @nerve
    modifier: true
    outcomes:
      miss: {name: Chilled, most: 6, tone: bad, about: It walks through you., mark: {harm: 2, xp: 1}}
      close: {name: A bargain, least: 7, most: 9, tone: mixed, about: It wants some light., mark: {oil: 1}}
      clean: {name: It yields, least: 10, tone: good, about: It tells you something true.}
  ask:
    name: Ask the way
    needs: seance          # only with this knack
    dice: d6 + @charm
    outcomes:
      wrong: {name: Misled, most: 3, tone: bad, tick: {dawn: 1}}
      right: {name: A short cut, least: 4, tone: good, tick: {dawn: -1}}

actions:
  pie:
    name: Stop for a pie
    pay: {coin: 1}
    do: [{mark: {harm: -2}, tick: {dawn: 1}, remove: winded}]

# ---- The table ----

clocks:
  dawn: {name: Dawn, size: 8, at_the_end: "The sun is up, and the parcel opens by itself."}

shared_tracks:
  oil: {name: Lamp oil, size: 4, counts_down: true, at_the_end: You go on in the dark.}

npcs:
  tollman:
    name: The Tollman
    about: He keeps a bridge that fell a century ago.
    secret: He will trade anything for news of his daughter.
    boxes: 3
  rival:
    name: Quick Sabine
    about: A courier from the other firm, always one street ahead.
    secret: Her parcel has the same address as yours.
    boxes: 4
