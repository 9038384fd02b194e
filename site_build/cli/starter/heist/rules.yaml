# A whole game. Change anything, save, and `rollbook serve` shows it.
# The word before each colon is an id. Saved characters go by ids, so rename with `name`.
# Every key is explained in the manual, under "Games in YAML".
# The site publishes these comments, for the Workshop. To keep them private, delete this line.

name: NEW_GAME
tagline: The rich have bottled the weather. Steal back the spring.
author: ""    # you
license: ""   # such as CC BY 4.0
accent: {light: "#1d4a7b", dark: "#9ccbf4"}

# ---- A character ----

names: [Vesna, Ruy, Halcyon, Dov, Marguerite, Sleet, Anselm, Pia]

texts:
  misses:
    name: What you miss
    about: Which weather do you remember?
    examples: [Rain on a tin roof, The first warm morning, Fog thick enough to kiss in]

stats:
  sneak: {name: Sneak, about: "Hiding, climbing and picking pockets."}
  talk: {name: Talk, about: "Lying, charming and giving orders."}
  tinker: {name: Tinker, about: "Locks, valves and clockwork."}
  force: {name: Force, about: "Doors, guards and running for it."}
stats_by: {points: 4, most: 3}

tracks:
  stress: {name: Stress, size: 7, at_the_end: "You crack, and are out of this job. Say how."}
  xp: {name: XP, about: You learn from your worst rolls., size: 4}

fields:
  cover: {name: Cover, about: "The GM says when it slips. Once it is blown, no move is safe.", choice: [intact, shaky, blown]}

playbook_name: Role
playbooks:
  shadow: {name: Shadow, about: Nobody saw you come in., start: {sneak: 1}, gear: [line]}
  face: {name: Face, about: Everybody saw you come in., start: {talk: 1}, gear: [invitation]}
  glazier: {name: Glazier, about: You used to make the bottles., start: {tinker: 1}, gear: [picks]}
  porter: {name: Porter, about: Somebody has to carry a thunderstorm., start: {force: 1}, gear: [jemmy]}

lists:
  tricks:
    name: Tricks
    pick: 1
    items:
      cool: {name: Cool head, adds: {stress: 2}}
      planner: {name: Planner, about: A flashback costs you 1 Stress less.}
      lucky: {name: Born lucky, about: Ones cost you nothing when you push.}
      mule: {name: Deep pockets, about: You can carry 2 more.}
  harm:
    name: Harm
    about: Each takes a die from all your moves.
    write_in: true         # players put it in their own words
    limit: 3

gear:
  limit: 3 + 2 * has(mule)
  write_in: true
  fields: {uses: track, lasts: dice}
  items:
    line: {name: Silk line}
    invitation: {name: Forged invitation, load: 0}
    picks: {name: Glass picks}
    jemmy: {name: Jemmy}
    livery: {name: Footman’s livery}
    fog: {name: Flask of fog, about: It fills one room for as many moves as it lasts., fields: {uses: 2, lasts: d4}}
    gust: {name: Pocket gust, about: "It slams a door, or breaks a fall.", fields: {uses: 1}}

advances:
  improve: {name: Improve a stat, raises: [sneak, talk, tinker, force], most: 4, price: 4, paid_with: xp}
  learn: {name: Learn a trick, pick_from: tricks, price: 3, paid_with: xp}

# ---- Rolls and actions ----

modifier: {name: Extra dice, least: -1, most: 2}

rolls:
  act:
    name: Make a move
    ask:
      danger: {choice: {risky: 1, safe: 0, dire: 2}}   # each is worth that much Alarm
    modifier: true
    dice: (@stat + @modifier - @harm)d6
    in_words: a d6 for each point of the stat, with any extra dice, less one for each Harm
    without_dice: 2d6kl1
    outcomes:
      critical: {name: Perfect, when: count(@dice = 6) >= 2, tone: good, tick: {job: 2}}
      clean: {name: Smooth, when: highest(@dice) = 6, tone: good, tick: {job: 1}}
      messy: {name: Messy, when: highest(@dice) >= 4, tone: mixed, tick: {job: 1, alarm: "@danger"}}
      bad: {name: Trouble, tone: bad, mark: {xp: 1}, tick: {alarm: "@danger + 1"}, roll_on: snags}
    after:
      push:
        name: Push your luck
        if: highest(@dice) = 2 to 5
        reroll: "@dice = 2 to 5"
        do:
          - mark: {stress: "1 + if(has(lucky), 0, count(@dice = 1))"}
            in_words: Mark 1 Stress, and 1 more for each die that then shows 1.
  cover_up:
    name: Cover it up
    about: Straight after the Alarm has risen.
    dice: (@stat)d6
    without_dice: 2d6kl1
    do: [{mark: {stress: 6 - highest(@dice)}, tick: {alarm: -2}}]

actions:
  help:
    name: Help
    about: A friend gets an extra die. Say how.
    do: [mark: {stress: 1}]
  flashback:
    name: Flashback
    about: Tell how you saw this coming.
    ask: {plan: text}
    do:
      - {mark: {stress: 2 - has(planner)}, in_words: Mark 2 Stress.}
      - {give: openings, with: {name: "@plan"}, in_words: Add it to the Openings.}
  get_hurt:
    name: Get hurt
    about: To keep the Alarm down, when Trouble comes.
    needs: "@harm < 3"
    ask: {injury: text}
    do: [{give: harm, with: {name: "@injury"}, tick: {alarm: -2}}]
  lie_low:
    name: Lie low
    about: Between jobs.
    do: [{set: {stress: 0, cover: intact}, remove: harm}]

sheet:
  - parts: [stress, act, cover_up, help, flashback, get_hurt]
  - parts: [cover, harm, gear]
  - {name: Between jobs, parts: [lie_low, stats, xp, advances], folded: true}

# ---- The table ----

clocks:
  job: {name: The job, size: 10, at_the_end: "The bottle is yours. Now get out, with one move each."}
  alarm: {name: Alarm, size: 10, at_the_end: The shutters come down. Each of you tells how you get away with nothing.}

shared_lists:
  openings: {name: Openings, about: "What the crew has found out or set up. Remove one for an extra die.", write_in: true}

npcs:
  steward:
    name: The Steward of Glass
    about: Grey gloves, and a key for every season.
    secret: He has not been outdoors for nineteen years, and longs to be rained on.
    boxes: 4
  heiress:
    name: Lady Isobar
    about: She is wearing a small sunset.
    secret: Half of her cellar is fakes, and she needs a burglary to hide that.
    boxes: 3
