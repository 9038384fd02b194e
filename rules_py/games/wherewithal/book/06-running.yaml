# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Running the game
intro: |
  This chapter is advice for the GM, and adds no rules.
  [The table](page:table) keeps the dice, the odds and
  the pools, so that you can keep your eyes on the players.
sections:
  agreeing_limits:
    title: Agree on your limits
    text: |
      This game can go anywhere, so before you begin, ask what each player wants left out of the
      story, and what may happen only out of sight. Nobody has to give a reason.

      Anyone may say “not that” at any time. Then go back a moment and tell it another way. This
      comes before every rule here, and before whatever the dice have said.
  calling_for_a_roll:
    title: Calling for a contest
    text: |
      Before anyone rolls, ask yourself four questions.

      1. **What does each side want?** Say it aloud. The winner gets that, and no more.
      2. **What would a tie look like?** Think of a way for everyone to be disappointed.
      3. **What else could go wrong?** Botches are common: a d{{ rules.contests.obstacle_die }} against
         another botches {{ odds([rules.contests.obstacle_die]).botch | percent }} of the time. Keep
         penalties small and interesting, such as a lost tool, a witness or a sore ankle.
      4. **Which abilities really apply?** One is usual. Each extra die helps a lot, so [be strict](ruling:many_dice).

      After the roll, ask “Does anyone want a re-roll?” and wait. That pause is the heart of the game.
    oracles: [penalties, ties]
  choosing_opposition:
    title: Choosing the opposition
    text: |
      Make an obstacle harder with a smaller die, or give it a second die for a second danger. An
      NPC needs only a name, something that they want, and two or three abilities. Every table
      comes with the ones below.
    figure: ready_opponents
    examples:
      crossing_the_river:
        title: Two dangers, one roll
        party: [ysolde]
        steps:
          - say: "{{ rules.samples.characters.ysolde.name }} poles a boat across a river in flood. The river rolls one die for its current and one for the cold."
            move: roll_contest
            args:
              sides:
                - [{who: ysolde, abilities: [2], descriptor: 3}]
                - [{kind: saved, who: river}]
            faces: [5, 9, 4]
            expect: Behind
          - say: She could re-roll, but she is saving her points for the far bank.
            move: settle
            expect: Loss
        after: The cold was the lower die, so let it tell the story. Her hands go numb and she has to turn back.
    widget: compare
  feeding_the_pools:
    title: Helping players earn points back
    text: |
      Players who expect to earn {{ rules.pool }} will spend it. Read everyone's motives before a
      session, and give each player at least one chance to meet their minor motive. An awkward
      moment is best. When a pool runs low, ask what that character does to feel like themselves again, and
      play that as a scene.
    oracles: [refreshment]
  making_things_up:
    title: Making things up
    text: |
      When the players go somewhere that you had not planned, roll on [a random table](page:oracles).
      There are tables of obstacles, NPCs, motives and things to make use of. For a whole evening that is planned
      already, there is [an adventure](page:adventures).
