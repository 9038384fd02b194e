name: Barrow
tagline: Roll under, and come out again.
accent: {light: "#3d5a2a", dark: "#b5d69c"}
numbers:
  gold: {name: Gold, start: 10}
stats:
  might: {name: Might}
  grace: {name: Grace}
  will: {name: Will}
stats_by: {dice: 3d6}
derived:
  armor: {name: Armor, formula: 0}
tracks:
  life: {name: Life, size: "@might / 2 + 2", counts_down: true, at_the_end: You fall.}
gear:
  name: Pack
  load_name: Slots
  limit: "@might"
  items:
    mail: {name: Mail, load: 3, adds: {armor: 2}}
    sword: {name: Épée, tags: [weapon]}
    torch: {name: Torch}
advances:
  train: {name: Train, raises: [might, grace, will], most: 18, price: "@current", paid_with: gold}
  toughen: {name: Toughen, raises: [life], price: 4, paid_with: gold}
modifier: {name: Difficulty, least: 0, most: 4}
rolls:
  save:
    name: Save
    dice: d20
    advantage: 2d20kl1
    modifier: true
    outcomes:
      perfect: {name: Perfect, least: 1, most: 1, tone: good}
      passed: {name: Passed, most: "@stat - @modifier", tone: good}
      failed: {name: Failed, least: "@stat - @modifier + 1", tone: bad, mark: {life: "{d6 - @armor, 0}kh1"}}
  strike: {name: Strike, dice: d8, needs: sword}
