name: Watch
tagline: Count your successes until morning.
accent: {light: "#6b1d4a", dark: "#eea0cb"}
texts:
  fear: {name: Fear, examples: [Deep water]}
numbers:
  age: {name: Age, start: 30, least: 16, most: 80}
stats:
  eyes: {name: Eyes}
  hands: {name: Hands}
stats_by: {array: [4, 2]}
conditions:
  tired: {name: Tired, adds: {eyes: -1, hands: -1}}
rolls:
  keep_watch:
    name: Keep watch
    dice: "@eyes d10>=8"
    outcomes:
      none: {name: Too late, most: 0, tone: bad, mark: {wood: 1}, roll_on: visitors}
      one: {name: In time, least: 1, most: 1}
      more: {name: Early, least: 2, tone: good}
shared_tracks:
  wood: {name: Firewood, size: 30, counts_down: true}
npcs:
  pedlar: {name: The pedlar, about: She has come a long way., secret: She has no shadow., boxes: 2}
