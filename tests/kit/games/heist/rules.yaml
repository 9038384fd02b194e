name: Heist
tagline: Roll a pool, and read the highest die.
accent: {light: "#1d4a6b", dark: "#9ccbee"}
stats:
  sneak: {name: Sneak}
  talk: {name: Talk}
  break_in: {name: Break in}
stats_by: {points: 3, most: 2}
tracks:
  stress: {name: Stress, size: 3, at_the_end: You crack.}
playbook_name: Role
playbooks:
  shadow: {name: Shadow, start: {sneak: 1}}
  face:
    name: Face
    start: {talk: 1}
    lists:
      covers:
        name: Covers
        pick: 2
        items:
          count: {name: The count}
          cook: {name: The cook}
          clerk: {name: The clerk, adds: {break_in: 1}}
modifier: {name: Extra dice, least: -2, most: 2}
rolls:
  act:
    name: Act
    dice: (@stat + @modifier)d6kh1
    in_words: a d6 for each point, and read the highest
    without_dice: 2d6kl1
    modifier: true
    outcomes:
      bad: {name: Spotted, most: 3, tone: bad, tick: {alarm: 2}, mark: {stress: 1}}
      mixed: {name: Messy, least: 4, most: 5, tone: mixed, tick: {alarm: 1}}
      good: {name: Smooth, least: 6, tone: good}
clocks:
  alarm: {name: Alarm, size: 4, at_the_end: The guards come.}
