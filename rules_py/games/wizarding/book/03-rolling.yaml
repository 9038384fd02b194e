# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: Actions and spells
intro: |
  Most of play is talk. The dice come out when something could go wrong, and they answer two
  questions at once: did it work, and what did it look like?
sections:
  taking_action:
    title: Taking action
    rules:
      when_to_roll:
        title: When to roll
        text: |
          Tell the table what your apprentice does. If it could get them into trouble, roll. If it
          could not, it simply happens.
        brief: Say what you do. Roll if it could get you into trouble.
      ordinary_actions:
        title: Ordinary actions
        text: |
          For anything but magic, find the Ability that suits the action best. Its level is your
          pool: the number of dice that you roll. They are all [the table’s current die](rule:shrinking_die).
        brief: Roll one die for each level of the Ability that fits best.
  reading_the_dice:
    title: Reading the dice
    rules:
      trouble:
        title: Getting into trouble
        text: |
          If {{ "all of your dice show" if rules.trouble_on == "every" else "any of your dice shows" }} {{ rules.trouble_face }}, something bad happens. You
          [take a token](rule:tokens), and the die shrinks.
        brief: "{{ rules.trouble_on | capitalize }} die shows {{ rules.trouble_face }}. Something bad happens."
      success:
        title: When you succeed
        text: |
          If you are not in trouble, and no magic is [out of control](rule:out_of_control), you do
          what you meant to do. There is no number to beat.
        brief: There is no trouble, and nothing is out of control. You do what you meant to do.
      cool:
        title: Cool results
        text: |
          If a die lands on its highest face, you do something cool. The more dice that do, the
          cooler it is.
        brief: A die shows its highest face. The more that do, the cooler.
    examples:
      riddle_door:
        title: The riddling door
        party: [wren]
        steps:
          - say: >-
              The library door wants a riddle answered. {{ rules.samples.characters.wren.name }}
              uses {{ rules.abilities.cleverness }}.
            move: roll_action
            args: {who: wren, ability: cleverness}
            faces: [1, 1, 12]
            expect: Cool success
          - say: >-
              She corrects the riddle’s grammar too, and the door apologizes. Then she tries to
              haul down an atlas as big as she is, with {{ rules.abilities.constitution }}.
            move: roll_action
            args: {who: wren, ability: constitution}
            faces: [1]
            expect: Trouble
        after: >-
          It is trouble only when every die shows {{ rules.trouble_face }}. That happens far more
          often with one die than with three.
    widget: action
  casting:
    title: Casting a spell
    rules:
      magic_rolls:
        title: Magic is always a risk
        text: |
          Even the smallest spell needs a roll. The one exception is magic done while a teacher of
          the Institute supervises.
        brief: Every spell is rolled, unless a teacher supervises.
      spells:
        title: Spells
        text: |
          There is no list of spells. Describe what you want, then choose the two Colors that your
          dice come from. The first is for what the spell works on, and the second is for what
          it is meant to do.

          {% for side, words in {"target": "First", "intent": "Second"}.items() %}
          - **{{ words }}:** {% for color in rules.side(side).values() %}{{ color.magic }}, which {{ color.about }}{{ " [](ruling:black_magic)" if color.learned_later }}{{ "." if loop.last else "; or " }}{% endfor %}
          {%- endfor %}
        brief: >-
          Dice come from {{ rules.side("target").values() | series("or") }} magic, with
          {{ rules.side("intent").values() | series("or") }} magic.
    rulings:
      adding_colors:
        title: Add the two Colors
        text: A spell’s pool is the level of one Color plus the level of the other.
        brief: A spell’s pool is the sum of its two Colors.
        reason: >-
          The draft names two Colors without saying how they combine. Adding them lets every point
          count.
      no_dice:
        title: A spell with no dice
        text: |
          If both Colors are at 0, you cannot cast that spell without a teacher. Nothing is rolled
          and nothing goes wrong. Think of another way.
        brief: You cannot cast it without a teacher, and trying is not trouble.
        reason: >-
          Many starting characters have such a spell, and the draft does not cover it. It would be
          unfair to get into trouble for a roll that you never made.
      supervised_magic:
        title: Supervised magic
        text: With a teacher watching over you, the spell just works, unless the GM asks for a roll.
        brief: It works with no roll, unless the GM asks for one.
        reason: >-
          The draft says that supervised magic needs no roll, but not whether it works. Lessons should
          be safe, and an exam can still be tense.
  losing_control:
    title: Losing control
    rules:
      out_of_control:
        title: Magic out of control
        text: |
          When you cast a spell, compare each die with your {{ rules.confidence }}. If any is
          {{ "higher" if rules.out_of_control_by == 1 else rules.above ~ " it" }},
          the magic is out of control.{{ " A die that equals it is safe." if rules.out_of_control_by }} The more dice go over, the
          wilder things get. Ordinary actions never go out of control.
          {%- if rules.options.wild_trouble.default_choice != "gm" %} A spell that is out of control is
          [trouble too](ruling:wild_trouble){{ ", if all of its dice are" if rules.options.wild_trouble.default_choice == "every_die" }}.{% endif %}

          Expect it to happen a lot. With a {{ rules.confidence }} of 2, a spell of 2d{{ rules.dice[0] }}
          goes out of control {{ odds(2, rules.dice[0], 2).out_of_control | percent }} of the time.
          Smaller dice are easier to control: with 2d{{ rules.dice[-1] }}, it happens
          {{ odds(2, rules.dice[-1], 2).out_of_control | percent }} of the time.
        brief: A spell’s die is {{ rules.above }} your {{ rules.confidence }}. The more that are, the wilder the magic.
    rulings:
      results_together:
        title: Wild and cool at once
        text: |
          A success can be cool, and so can a spell that is out of control. Count both kinds of
          dice and say both numbers. A spell that is out of control still goes off, and the GM tells
          you how wildly.
        brief: A success or a wild spell can also be cool. Count both kinds of dice. A wild spell still goes off.
        reason: >-
          A spell’s highest face is nearly always above {{ rules.confidence }} too, and the draft
          does not say which wins. Keeping both makes the better story.
    options:
      wild_trouble: |
        Use this to let the dice decide how fast the story goes. With either of the other choices,
        most early spells are trouble, so Chapters fly by. [The odds page](page:odds) shows how fast.
    examples:
      wilted_fern:
        title: The wilted fern
        party: [wren]
        steps:
          - say: >-
              In class, {{ rules.samples.characters.wren.name }} revives a fern. It is alive and she
              is helping it, so that is {{ rules.colors.green }} and {{ rules.colors.white.magic }}.
              Her teacher is watching, so [it just works](ruling:supervised_magic).
            move: cast_spell
            args: {who: wren, target: green, intent: white, supervised: true}
            expect: no roll
          - say: >-
              That night she tries it alone. Her {{ rules.confidence }} is
              {{ confidence(rules.samples.characters.wren) }}.
            move: cast_spell
            args: {who: wren, target: green, intent: white}
            faces: [2, 7, 12]
            expect: 2 of 3 dice out of control, 1 cool
        after: >-
          The fern recovers, fills the dormitory, and bursts into silver flowers that no fern has
          ever had.
    widget: spell
