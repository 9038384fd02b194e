# A chapter. The rolls, gear, bestiary and odds get chapters of their own from rules.yaml.
title: How to play
intro: |
  You are salvagers, and you are all in debt. One player is the GM, who plays the abbey.
  [Make a character](page:builder), or [start with a sample party](page:table).
sections:
  playing:
    title: One low tide
    rules:
      the_descent:
        title: The descent
        text: |
          Each time the party goes on, the GM rolls [the next room](rule:roll_next_room), and the
          tide rises. The sixth room is the chapel, where [the Abbess](rule:npc_abbess) holds the
          chalice. It is worth 200 silver and takes three slots.

          The way back costs a tick for every two rooms, and the sea returns after
          {{ rules.clocks.tide.size }} ticks. Whoever walks out with 100 silver has paid their debt.
        brief: The chalice is in the sixth room. Be out before {{ rules.clocks.tide.size }} ticks.
      saving:
        title: When to roll
        text: |
          A good plan with the right tool just works. If there is still a danger,
          [make a save](rule:roll_save). A friend’s help gives advantage, and the dark gives
          disadvantage.
        brief: Save when there is danger. Help gives advantage, and the dark disadvantage.
      fighting:
        title: Fighting
        text: |
          The party acts first, unless it was surprised. On your turn, move and do one thing.
          An [attack](rule:roll_attack) has advantage against a foe who cannot see it coming, and
          disadvantage under water. Damage wears down Guard, and then wounds Might.

          When the first of a group goes down, the others save with Will, or flee.
        brief: The party acts first. Damage less Armor comes off Guard, and then Might.
    examples:
      the_crab:
        title: Something in the font
        party: [finn]
        steps:
          - {move: take_npc, args: {ready: crab, shown: true}, hidden: true}
          - say: The basin grows legs, and goes for Finn.
            move: make_roll
            args: {who: crab, roll: claw, target: finn}
            faces: [5, 4]
          - say: Finn is bleeding, but still up. He throws his harpoon.
            move: make_roll
            args: {who: finn, roll: attack, target: crab, ask: {weapon: harpoon}}
            faces: [9, 12]
