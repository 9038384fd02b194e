# A chapter. The rolls, playbooks, gear and odds get chapters of their own from rules.yaml.
title: How to play
intro: |
  You are couriers of the night post. One player is the GM, who plays the city and its dead.
  [Make a character](page:builder), or [start with a sample party](page:table).
sections:
  playing:
    title: A night’s work
    rules:
      the_run:
        title: The run
        text: |
          The GM rolls a parcel and an address, then puts four obstacles in your way, one after
          another. Get past them all before {{ rules.clocks.dawn }} has ticked
          {{ rules.clocks.dawn.size }} times.
        brief: Pass four obstacles before {{ rules.clocks.dawn }} fills.
      rolling:
        title: When to roll
        text: |
          Say what you do. If it could go badly, [take a risk](rule:roll_risk). A friend’s help
          or the right gear gives advantage, and the parcel gives disadvantage when it struggles.
        brief: Roll when it could go badly. Help or gear gives advantage.
    oracles: [deliveries]
    examples:
      the_gap:
        title: The gap
        party: [tuck]
        steps:
          - say: Tuck jumps for the far roof.
            move: make_roll
            args: {who: tuck, roll: risk, stat: dash}
            faces: [2, 4]
