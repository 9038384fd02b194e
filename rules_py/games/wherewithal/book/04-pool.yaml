# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Spending and regaining
intro: |
  The dice say what would happen if you let it. {{ rules.pool }} is for the times when you will not.
sections:
  second_chances:
    title: Second chances
    rules:
      reroll:
        title: Spend {{ rules.contests.reroll_cost }} to re-roll
        text: |
          Once the dice are down, you may spend {{ counted(rules.contests.reroll_cost, "point") }} of
          {{ rules.pool }} to re-roll any die that was rolled. Say what the effort looks like.
        brief: "{{ rules.contests.reroll_cost }} {{ rules.pool }} re-rolls any die."
      botch_stays:
        title: A botch leaves its mark
        text: A re-roll can turn a botch into a win, but some penalty remains.
        brief: A botch still carries a penalty after a re-roll.
    rulings:
      any_die:
        title: Any die means anyone's
        text: |
          Re-roll your own die, an ally's or the opposition's. The new face stands, even if it is
          worse. You may go again for as long as you can pay, but your pool never drops below zero.
          NPCs have no pool. The contest ends when everyone passes.
        reason: The draft says “any die” and stops there, with no word on whose, how often or until when.
        brief: Re-roll anyone's die, as often as you can pay. The new face stands. NPCs have no pool.
      one_penalty:
        title: Once botched, always botched
        text: |
          If your side is botching at any moment of a contest, it takes a penalty at the end, win or
          lose. It takes only one, however often it botched. Take care with the opposition's die: if
          it comes up low, your own re-roll can make you botch.
        reason: The draft keeps a penalty after a re-roll, but is silent on botches that a re-roll causes.
        brief: A botch at any point means one penalty for that side, even on a win.
    options:
      rerolls: |
        Allow re-rolls on your own side only if you want {{ rules.pool }} to be effort and never
        luck. Against a d{{ rules.contests.obstacle_die }} it matters most to those with good dice.
    examples:
      a_costly_win:
        title: Winning the hard way
        party: [osric]
        steps:
          - say: "{{ rules.samples.characters.osric.name }} holds a stairway against {{ rules.samples.opponents.captain.name }}."
            move: roll_contest
            args:
              sides:
                - [{who: osric, abilities: [0]}]
                - [{kind: saved, who: captain, abilities: [0]}]
            faces: [6, 2]
            expect: A botch for {{ rules.samples.characters.osric.name }}
          - say: His knee gives way. “No. He catches the banister and comes up lunging.”
            move: reroll
            args: {payer: osric, side: 0, at: 0}
            faces: [3]
            expect: Behind
          - say: “Again. He lets her think that she has him.” This time he re-rolls her die.
            move: reroll
            args: {payer: osric, side: 1, at: 0}
            faces: [5]
            expect: Ahead
          - move: settle
            expect: with a penalty
        after: The stairway is his, but the botch stands. He will need help getting down it.
    widget: practice
  getting_it_back:
    title: Getting it back
    rules:
      refreshment_scene:
        title: Refreshment
        text: |
          Play a scene of whatever would restore this particular character: a long bath, a loud
          tavern, an hour alone with a broken clock. It returns {{ rules.pool }}.
        brief: A scene that restores the character returns {{ rules.pool }}.
      minor_motive:
        title: Meeting your minor motive
        text: Each time you meet your minor motive, gain {{ rules.pool.minor_motive }} {{ rules.pool }}.
        brief: The minor motive gives {{ rules.pool.minor_motive }}.
      major_motive:
        title: Meeting your major motive
        text: When you meet your major motive, your pool rises to {{ rules.pool.major_motive }}.
        brief: The major motive raises the pool to {{ rules.pool.major_motive }}.
    rulings:
      one_scene:
        title: A scene returns {{ counted(rules.pool.refreshment, "point") }}
        text: Each refreshment scene gives back {{ rules.pool.refreshment }}, until your pool is full.
        reason: >-
          One line of the draft has refreshment fill the pool, and another has it return a single
          point. The slower reading leaves motives worth chasing.
        brief: Refreshment returns {{ rules.pool.refreshment }} a scene, until the pool is full.
      full_pool:
        title: Full is {{ rules.pool.full }}, and motives go beyond it
        text: |
          Refreshment stops at {{ rules.pool.full }}, and never lowers a pool that is higher. The minor
          motive has no cap. The major motive never lowers a pool either. Whatever you have carries
          over to the next session. The GM judges when a motive has been met.
        reason: The draft speaks of a full pool without saying how much that is, and then lets a motive exceed the starting one.
        brief: Full is {{ rules.pool.full }}. Motives go beyond it. The pool carries over between sessions.
    options:
      refreshment: Let one scene fill the pool for a bolder game, with many more re-rolls.
    examples:
      an_evening_off:
        title: An evening off
        party: [tam]
        steps:
          - {move: correct_pool, args: {who: tam, points: 2}, hidden: true}
          - say: "{{ rules.samples.characters.tam.name }} is worn thin. He borrows the inn's kitchen and feeds everyone."
            move: take_refreshment
            args: {who: tam}
            expect: 2 to {{ 2 + rules.pool.refreshment }}
          - say: After supper he mends the hall clock, which has not struck in years. The GM nods.
            move: meet_minor_motive
            args: {who: tam}
            expect: minor motive
