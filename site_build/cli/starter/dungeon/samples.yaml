# Ready-made characters. Together they are the sample party.
characters:
  edda:
    name: Edda
    playbook: deserter
    texts: {debt: My brother’s ransom}
    stats: {might: 12, grace: 9, will: 7, guard: 5}
    numbers: {silver: 10}
    gear: {cutlass: 1, breastplate: 1, biscuit: 1, crowbar: 1}
  finn:
    name: Finn
    playbook: diver
    texts: {debt: The boat is not paid for}
    stats: {might: 8, grace: 15, will: 11, guard: 3}
    numbers: {silver: 7}
    gear: {knife: 1, harpoon: 1, rope: 1, bandages: 1, chalk: 1}
  morwen:
    name: Morwen
    playbook: novice
    texts: {debt: I bet the house on a horse}
    stats: {might: 10, grace: 10, will: 14, guard: 4}
    numbers: {silver: 13}
    gear: {staff: 1, bell: 1, lantern: 1, bandages: 1, mirror: 1}
