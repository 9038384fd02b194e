# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Start in five minutes
intro: |
  {{ rules.name }} is a game about people who want things, and how much of themselves they will
  spend to get them. It has no setting: bring a heist, a haunted valley or a starship. One of you
  is the GM, who plays the world. Everyone else plays one character.
sections:
  the_short_version:
    title: The whole game
    text: |
      1. **Small dice are good dice.** Each of your abilities has a die. An expert rolls a
         d{{ every_die() | last }}; someone with no idea rolls a d{{ rules.contests.untrained_die }}.
      2. **The lowest roll wins.** When it matters, you roll and the GM rolls: a
         d{{ rules.contests.obstacle_die }} for an ordinary obstacle. On a [tie](rule:tie), nobody gets their way.
      3. **Play to your nature.** If one of your descriptors fits what you are doing, your die
         [gets better](rule:fitting_descriptor).
      4. **Lose badly and it hurts.** Roll {{ rules.contests.botch_times }} their number or more, and you
         botch: something extra goes wrong.
      5. **You can refuse to lose.** You start with {{ rules.pool.start }} {{ rules.pool }}. Spend
         {{ rules.contests.reroll_cost }} to [re-roll any die](rule:reroll), even the GM's.
      6. **Wanting things keeps you going.** Rest, and chase your [motives](rule:motives), to earn it back.
    examples:
      first_contest:
        title: Over the wall
        party: [mara]
        steps:
          - say: >-
              {{ rules.samples.characters.mara.name }} has a letter to deliver, and the gate is shut.
              “I'll go over the wall,” says her player, and picks up her
              d{{ rules.samples.characters.mara.abilities[0].die }}.
            move: roll_ability
            args: {who: mara, ability: 0}
            faces: [5, 4]
            expect: Behind
          - say: “Not tonight. I'm spending {{ rules.pool }}. Roll the wall again.”
            move: reroll
            args: {payer: mara, side: 1, at: 0}
            faces: [9]
            expect: Ahead
          - say: Nobody wants another re-roll. Her boot finds a gap in the mortar, and she is over.
            move: settle
            expect: Win
  try_a_contest:
    title: Try it
    text: Tap an ability to roll it. If you do not like what you see, tap a die.
    widget: practice
  where_next:
    title: Where next
    text: |
      - **To play tonight,** open [the table](page:table) and start with the sample party. One phone
        runs the whole game.
      - **To make someone of your own,** open [the builder](page:builder), or read
        [how characters are made](rule:what_you_can_do).
      - **If you are the GM,** read [contests](rule:gathering_dice) and
        [running the game](rule:calling_for_a_roll), then keep [the reference](page:reference) at hand.

      The game comes from an unfinished draft. Where the draft is silent or disagrees with itself,
      this book makes a [ruling](page:rulings), marks it as one and says why.
