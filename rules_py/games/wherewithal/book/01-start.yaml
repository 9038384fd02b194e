# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Start in five minutes
intro: |
  {{ rules.name }} is a game about people who want things, and how hard they will push to get them.
  It comes with no world of its own: use it for a robbery, a haunted valley or a starship. One of
  you is the GM, or game master, who plays the world. Everyone else plays one character.
sections:
  the_short_version:
    title: The whole game
    text: |
      1. **Small dice are good dice.** Each of your abilities has a die. An expert rolls a
         d{{ every_die() | last }}, which has {{ every_die() | last | words }} sides. With
         [no ability that fits](ruling:no_ability), you roll a d{{ rules.contests.untrained_die }}.
      2. **The lowest roll wins.** When something stands in your way, you roll and the GM rolls. The
         GM's die is a d{{ rules.contests.obstacle_die }} for an ordinary obstacle. On a
         [tie](rule:tie), nobody gets their way.
      3. **Act like yourself.** Descriptors are words for your character, such as *Patient*. If one
         fits what you are doing, your die [gets better](rule:fitting_descriptor).
      4. **Lose badly and it hurts.** Roll {{ rules.contests.botch_times }} the other side's number
         [or more](ruling:at_least), and you botch: something extra goes wrong.
      5. **You can try again.** You start with {{ rules.pool.start }} points of {{ rules.pool }}. Spend
         {{ rules.contests.reroll_cost }} to [re-roll {{ "a die of yours" if rules.options.rerolls.default_choice == "own" else "any die" }}](rule:reroll),
         [even the GM's](ruling:any_die).
      6. **Wanting things keeps you going.** To earn those points back, rest or chase your
         [motives](rule:motives).

      One thing comes before all of these. If the story turns in a way that you do not want, say
      [“not that”](rule:agreeing_limits), and the table tells it another way.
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
    text: Tap an ability to roll it. If you do not like the result, tap a die to re-roll it.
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
        There is [an adventure](page:adventures) for your first evening, and
        [a scene of play](rule:scene_at_the_gate) that shows how a game sounds.
  the_draft:
    title: Where the rules come from
    text: |
      Somebody invented this game and wrote it down as a set of unfinished notes, with no title and
      no name on them. The rules in this book are theirs, in new words. Where the notes leave
      something out, or say two different things, a box marked **Ruling** decides.
      [The rulings page](page:rulings) gives the reason for each one. The examples, the advice and
      the adventure were written for this book.
