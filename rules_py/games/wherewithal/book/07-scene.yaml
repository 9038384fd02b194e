# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: A scene of play
intro: |
  Here is one whole scene, to show how the rules sound at a table. It uses
  this book's [rulings](page:rulings).

  {{ rules.samples.characters.mara.name }} has promised to put a letter into the hands of a cook by
  midnight. The cook is shut in the kitchens of a great house, where a ball is going on. Her friends
  {{ rules.samples.characters.osric.name }} and {{ rules.samples.characters.tam.name }} have come along.
sections:
  scene_at_the_gate:
    title: At the gate
    examples:
      the_front_gate:
        title: Nobody gets in
        party: [mara, osric, tam]
        steps:
          - say: >-
              “The guard looks at Mara's boots,” says the GM. “He says, *You are not getting in here,
              tonight or ever.*” Mara's player grins, and says that Mara tells him what she thinks of
              his hat. “Then he is reaching for his whistle.” Osric's player cuts in: “I step between
              them, and apologize beautifully. That's Etiquette, and I'm being Courtly.”
            move: roll_contest
            args:
              stakes: Does the guard blow his whistle?
              sides:
                - [{who: osric, abilities: [1], descriptor: 1}]
                - [{kind: saved, who: guard, abilities: [2]}]
            faces: [5, 5]
            expect: Tied
          - say: >-
              “A tie, so nobody gets their way. He won't whistle, but he won't calm down, and he'll be
              watching you all night. Does anyone want a re-roll?” Osric's player does. “I notice his
              old army badge, and ask who his sergeant was. Roll *his* die again.”
            move: reroll
            args: {payer: osric, side: 1, at: 0}
            faces: [8]
            expect: Ahead
          - say: Everyone passes.
            move: settle
            args: {narration: The two old soldiers are soon deep in talk about terrible soup.}
            expect: Win
          - say: “Wasn't that a quarrel, ended without drawing steel?” asks Osric's player. The GM agrees that it was.
            move: meet_minor_motive
            args: {who: osric}
            expect: minor motive
        after: >-
          The GM said what was at stake before the roll, and what a tie would mean before anyone paid.
          Osric won only what he rolled for: the guard is calm, but the gate is still shut.
  scene_in_the_garden:
    title: In the garden
    examples:
      the_back_wall:
        title: Somebody gets in
        party: [mara, osric, tam]
        steps:
          - say: >-
              Mara and Tam slip around to the back. “There's a wall,” says the GM, “and a hound asleep on
              the other side.” Mara will sneak past it. Tam's player asks, “Can I help with Brawn?” “Not
              with being quiet. What else have you got?” “Cooking. There's always a sausage in my coat.”
              The GM laughs, and allows it.
            move: roll_contest
            args:
              stakes: Does Mara reach the kitchen before the hound barks?
              sides:
                - [{who: mara, abilities: [2], descriptor: 1}, {who: tam, abilities: [2]}]
                - [{kind: saved, who: hound, abilities: [0]}]
            faces: [7, 10, 3]
            expect: A botch for
          - say: >-
              “Your lowest is 7, against 3. That's a botch, and it stays even if you win now. Mara lands
              in a cucumber frame.” Tam's player spends first: “I throw a *second* sausage.”
            move: reroll
            args: {payer: tam, side: 0, at: 1}
            faces: [4]
            expect: Behind
          - say: “So close. Mine now,” says Mara's player. “I don't get up. I roll, glass and all, right under its nose.”
            move: reroll
            args: {payer: mara, side: 0, at: 0}
            faces: [2]
            expect: Ahead
          - say: Everyone passes, and the GM picks the penalty.
            move: settle
            args: {narration: "The cook gets her letter. Mara's courier badge, with her name on it, stays among the cucumbers."}
            expect: with a penalty
          - say: “And I was told that I couldn't get in,” says Mara's player.
            move: meet_minor_motive
            args: {who: mara}
            expect: minor motive
          - say: >-
              Tam has earned nothing back yet. His player says that he sits on the wall until the ball
              ends, sharing the last sausage with the hound and telling it about wings.
            move: take_refreshment
            args: {who: tam}
            expect: refreshment
        after: >-
          The penalty did not take the win away. It gave the GM the start of the next scene: in the
          morning, somebody will find that badge.
