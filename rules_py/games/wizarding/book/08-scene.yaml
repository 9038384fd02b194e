# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: A scene of play
intro: |
  Here is one whole Scene, to show how the rules sound at a table. It uses
  this book’s [rulings](page:rulings).

  A prefect has confiscated the letter that {{ rules.samples.characters.kip.name }} was writing
  home, and means to read it out at breakfast. It is locked in the lost-property office.
  {{ rules.samples.characters.wren.name }} and {{ rules.samples.characters.tobias.name }} have
  come along to get it back.
sections:
  scene_getting_in:
    title: Getting in
    examples:
      the_locked_office:
        title: The locked office
        party: [wren, tobias, kip]
        steps:
          - say: >-
              “It’s ten to midnight,” says the GM. “The office is locked, and a lamp is dozing over
              the door. If it wakes, it will scream.” Wren’s player says, “I ask the moths what it
              likes, and then I hum that.” The GM thinks that this could go wrong, and asks for
              {{ rules.abilities.cleverness }}.
            move: roll_action
            args: {who: wren, ability: cleverness}
            faces: [3, 12, 7]
            expect: cool
          - say: >-
              “A twelve! It doesn’t just stay asleep. It snuggles down, and lights the keyhole for
              you.” Tobias’s player is already picking up dice. “A closed door? I tell the lock to
              turn. It isn’t alive, and I’m not helping or hurting it.”
            move: cast_spell
            args: {who: tobias, target: purple, intent: silver}
            faces: [2, 9, 4, 1]
            expect: out of control
          - say: >-
              “One die is above your {{ rules.abilities.confidence }}, so it works, and a bit more.”
              The GM rolls a small mishap, and reads it out.
            move: take_note
            args: {text: "The lock turns, with a noise like a dropped tray. Ten thousand umbrellas wake up."}
        after: >-
          Nobody rolled to walk down the corridor, since nothing could go wrong there. The wild spell
          did what Tobias wanted, and also handed the GM the next problem.
  scene_getting_out:
    title: Getting out
    examples:
      the_umbrellas:
        title: The umbrellas
        party: [wren, tobias, kip]
        steps:
          - say: >-
              “They’re flapping all around you, and the letter is on the top shelf.” Kip’s player
              says, “I put Wren on my shoulders and wade in.”
            move: roll_action
            args: {who: kip, ability: constitution}
            faces: [5, 8, 2]
            expect: Success
          - say: >-
              “Wren has the letter. And now you hear the prefect on the stairs. There’s time to run.”
              “No,” says Kip’s player. “I push the others behind the counter, and I stand in the
              doorway where she’ll see me.” The GM says that this needs no roll: it is
              [simply trouble](ruling:declared_trouble). “Why did you do it?” “So that they don’t
              get caught for my letter.”
            move: declare_trouble
            args: {who: kip, token: white, text: "Kip gets a week of detention, and does not say a word."}
            expect: shrinks
          - say: >-
              Wren’s player has been thinking. “While we’re hiding, I read it. Just the first line.”
              Everyone groans. “It says that they expect to be sent home,” says Kip’s player. The GM
              smiles. “And Kip looks back, and sees you reading. That’s trouble too. Which token?”
              “Oh, that was selfish.”
            move: declare_trouble
            args: {who: wren, token: black}
            expect: shrinks
          - say: “Let’s leave it there,” says the GM. “Next morning, at breakfast, there is one empty seat.”
            move: next_scene
        after: >-
          Both troubles came from what the players chose to do. The die is two sizes smaller, and
          Kip’s player has shown one of their secret things without naming it.
