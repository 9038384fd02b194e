# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: Portrayal and XP
intro: |
  Your portrayal is the way that you play your character. You earn XP, or experience points, when
  the people at your table can tell who that character is. You earn nothing for winning.
sections:
  playing_the_part:
    title: Playing the part
    rules:
      portrayal:
        title: Be worth watching
        text: |
          In every Scene, try to play your apprentice so that they are the same person as last time,
          and exciting to watch.
        brief: In each Scene, stay true to your character, and be worth watching.
      three_things:
        title: "{{ rules.xp.things | words | capitalize }} things to show"
        text: |
          As a Session begins, write down {{ counted(rules.xp.things, "thing") }} that you want to
          get across about your character, and keep them secret. “Homesick,” “cannot resist a dare” and
          “would do anything for her brother” are all good. Then play so that they show.
        brief: As a Session begins, secretly note {{ counted(rules.xp.things, "thing") }} to show about your character.
  ending_a_session:
    title: Ending a Session
    rules:
      guessing:
        title: Guessing
        text: |
          When the Session ends, take each player in turn. The GM and all the other players guess
          what that player wrote. If even one guess is about right, the player earns
          {{ rules.xp.award }} XP.
        brief: Everyone else guesses what the player noted. One guess that is about right earns the player {{ rules.xp.award }} XP.
      rewriting:
        title: Rewriting
        text: |
          If every guess misses, your friends have seen someone you did not plan. You may rewrite
          your character to be that person, and you earn {{ rules.xp.award }} XP if you do.
        brief: If no guess matches, you may rewrite the character to fit the guesses, for {{ rules.xp.award }} XP.
    rulings:
      xp_limit:
        title: How much XP
        text: |
          A Session brings you {{ rules.xp.award }} XP at most, however many guesses are right. It goes to
          the player who was guessed, not to the guesser. The people at the table decide what is
          close enough.
        brief: At most {{ rules.xp.award }} XP a Session, to the player who was guessed.
        reason: >-
          The draft could be read as paying for each match, or as paying the guesser. A single award
          keeps a match and a rewrite worth the same.
    examples:
      unplanned_coward:
        title: Not what he meant
        party: [tobias]
        steps:
          - move: end_session
            hidden: true
          - say: >-
              The player of {{ rules.samples.characters.tobias.name }} was going for fearless,
              generous and proud. The table guesses lonely, a show-off, and scared of the dark.
            move: judge_guesses
            args: {who: tobias, matched: false}
            expect: No guess
          - say: The player likes that boy better.
            move: rewrite
            args: {who: tobias, portrait: "He volunteers for everything, so that he is never left alone."}
            expect: rewritten
  getting_better:
    title: Getting better
    rules:
      spending_xp:
        title: Spending XP
        text: |
          Spend XP at the end of a Session. To raise an Ability or a Color by
          one, pay {{ rules.xp.price_per_level }} XP for each level that it has now. Going from 3 to 4
          costs {{ price(3) }} XP. [The first level costs {{ price(0) }} XP](ruling:first_level).
        brief: At a Session’s end, raise an Ability or a Color by one. It costs {{ rules.xp.price_per_level }} XP for each level that it has now.
    figure: prices
    rulings:
      first_level:
        title: The first level
        text: Raising something from 0 to 1 costs {{ price(0) }} XP.
        brief: From 0 to 1 costs {{ price(0) }} XP.
        reason: By the draft’s price it would be free, and everyone would take every Color at once.
    examples:
      saving_up:
        title: Savings well spent
        party: [ines]
        steps:
          - move: correct_character
            args: {who: ines, xp: "{{ price(1, 3) }}"}
            hidden: true
          - move: end_session
            hidden: true
          - say: >-
              {{ rules.samples.characters.ines.name }} has [saved](ruling:points_and_savings) {{ price(1, 3) }} XP, and is tired of
              being afraid of her own spells.
            move: spend_xp
            args: {who: ines, key: confidence}
            expect: 1 to 2
          - say: She buys the next level too, at its own price.
            move: spend_xp
            args: {who: ines, key: confidence}
            expect: 2 to 3
    widget: price
