# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Spending and regaining
intro: |
  You do not have to accept a bad roll. Spend {{ rules.pool }}, and your character digs deep and tries
  harder.
sections:
  second_chances:
    title: Second chances
    rules:
      reroll:
        title: Spend {{ rules.contests.reroll_cost }} to re-roll
        text: |
          After the roll, you may spend {{ counted(rules.contests.reroll_cost, "point") }} of
          {{ rules.pool }} to re-roll any die that {{ "your side" if rules.options.rerolls.default_choice == "own" else "was" }} rolled.
        brief: Pay {{ rules.contests.reroll_cost }} {{ rules.pool }} to roll {{ "one of your side's dice" if rules.options.rerolls.default_choice == "own" else "any one die" }} again.
      botch_stays:
        title: A botch leaves its mark
        text: You can re-roll after a botch, and you may even win. But you still take some penalty.
        brief: A botch still carries a penalty after a re-roll.
    rulings:
      any_die:
        title: Any die means {{ "your own side's" if rules.options.rerolls.default_choice == "own" else "anyone's" }}
        text: |
          Re-roll your own die{{ " or an ally's" if rules.options.rerolls.default_choice == "own" else ", an ally's or one of the GM's" }}.
          You must keep the new number, even if it is
          worse. You may go again for as long as you can pay, but your pool never drops below zero.
          NPCs have no pool. If you want no more re-rolls, say that you pass. The contest ends when
          everyone has passed.
        reason: The draft says “any die” and no more. It does not say whose die, how often, or when the re-rolls end.
        brief: >-
          Re-roll {{ "your own side's dice" if rules.options.rerolls.default_choice == "own" else "anyone's die, even the GM's" }},
          as often as you can pay. Keep the new number. NPCs have no pool. The contest ends when everyone passes.
      one_penalty:
        title: Once botched, always botched
        text: |
          If your side is botching at any moment of a contest, it takes a penalty at the end, win or
          lose. It takes only one, however often it botched.
          {%- if rules.options.rerolls.default_choice == "any" %} Be careful when you re-roll the
          opposition's die: if it comes up low, that can make you botch.{% endif %}
        reason: The draft keeps a penalty after a re-roll, but says nothing of a botch that a re-roll causes.
        brief: A botch at any point means one penalty for that side, even on a win.
    options:
      rerolls: |
        Let players re-roll only their own side's dice, if you want {{ rules.pool }} to mean trying harder
        and never the other side's bad luck. Characters with good dice lose the most by it.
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
          Play a scene of whatever would make this character feel rested: a long bath, a loud
          tavern, an hour alone with a broken clock. It gives back
          [{{ "a full pool" if rules.options.refreshment.default_choice == "full" else counted(rules.pool.refreshment, "point") }}](ruling:one_scene) of {{ rules.pool }}.
        brief: A scene of rest gives back some {{ rules.pool }}.
      minor_motive:
        title: Meeting your minor motive
        text: Each time you meet your minor motive, gain {{ rules.pool.minor_motive }} {{ rules.pool }}.
        brief: Meeting it gives {{ rules.pool.minor_motive }} {{ rules.pool }}.
      major_motive:
        title: Meeting your major motive
        text: When you meet your major motive, your pool rises to {{ rules.pool.major_motive }}.
        brief: Meeting it raises your pool to {{ rules.pool.major_motive }}.
    rulings:
      one_scene:
        title: A scene returns {{ "a full pool" if rules.options.refreshment.default_choice == "full" else counted(rules.pool.refreshment, "point") }}
        text: >-
          Each refreshment scene {% if rules.options.refreshment.default_choice == "full" %}fills your pool.
          {%- else %}gives back {{ rules.pool.refreshment }} {{ rules.pool }}, until your pool is full.{% endif %}
        reason: >-
          In one place the draft says that the scene fills your pool, and in another that it gives back
          {{ counted(rules.pool.refreshment, "point") }}. Both cannot be right. If one scene filled the pool, there would be
          little reason to chase your motives.
        brief: >-
          Each refreshment scene {% if rules.options.refreshment.default_choice == "full" %}fills your pool to
          {%- else %}gives back {{ rules.pool.refreshment }}, until your pool is full at{% endif %} {{ rules.pool.full }}.
      full_pool:
        title: Full is {{ rules.pool.full }}, and motives go beyond it
        text: |
          Refreshment stops at {{ rules.pool.full }}, and never lowers a pool that is higher. The minor
          motive can raise it without limit. The major motive never lowers a pool either. You keep your
          points from one session of play to the next. The GM judges when a motive has been met.
        reason: The draft speaks of a full pool without saying how much that is, and lets a motive give more than you start with.
        brief: Full is {{ rules.pool.full }}. Motives go beyond it. The pool carries over between sessions.
    options:
      refreshment: Let one scene fill the pool. The game gets bolder, with many more re-rolls.
    examples:
      an_evening_off:
        title: An evening off
        party: [tam]
        steps:
          - {move: correct_pool, args: {who: tam, points: 2}, hidden: true}
          - say: "{{ rules.samples.characters.tam.name }} is worn out. He borrows the inn's kitchen and feeds everyone."
            move: take_refreshment
            args: {who: tam}
            expect: 2 to {{ 2 + rules.pool.refreshment }}
          - say: After supper he mends the hall clock, which has not struck in years. The GM nods.
            move: meet_minor_motive
            args: {who: tam}
            expect: minor motive
