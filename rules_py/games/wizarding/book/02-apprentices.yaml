# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: Making an apprentice
intro: |
  Your character is an apprentice: a name, a few sentences and a handful of points. Make one on paper, or
  in [the builder](page:builder), which shows what each point does to your odds.
sections:
  who_you_are:
    title: Who you are
    rules:
      one_character:
        title: Start with a picture
        text: |
          You play one character. Before you touch a number, imagine them stepping through the
          school gates. What did they pack? Who do they miss? Then spend your points to match.
        brief: One character each. Imagine them first; spend points second.
      first_years:
        title: First-years
        text: |
          Every apprentice starts in the first year, between {{ rules.creation.youngest }} and
          {{ rules.creation.oldest }} years old. All of you can do magic.
        brief: You are a first-year, aged {{ rules.creation.youngest }} to {{ rules.creation.oldest }}, and can do magic.
      unique_trait:
        title: A unique trait
        text: |
          You may have one thing that sets you apart, and no more than one. It must be one of these
          kinds, and the GM says whether your idea fits:

          {% for trait in rules.traits.values() %}
          - **{{ trait }}:** {{ trait.about }}.
          {%- endfor %}
        brief: >-
          One at most, if the GM agrees: {{ rules.traits.values() | join(", ") | lower }}.
    rulings:
      no_harm:
        title: No numbers for traits, harm or rivals
        text: |
          You can do without a trait, and having one adds no dice: it changes what is possible in
          the story. Getting hurt is part of the story too, and there are no hit points. Nobody
          rolls against anybody else, and the GM never rolls for an action.
        brief: Traits are optional and add no dice. There are no hit points, no opposed rolls and no GM rolls.
        reason: >-
          The draft has no rules for using traits, for injuries or for contests. The game runs without
          them, so none is invented.
  your_abilities:
    title: Your Abilities
    rules:
      abilities:
        title: Abilities
        text: |
          Each of your {{ rules.abilities | length | words }} Abilities begins at
          {{ rules.creation.abilities.start }}. Divide
          {{ counted(rules.creation.abilities.points, "point") }} among them.
          [Each point adds one level](ruling:points_and_savings).

          {% for ability in rules.abilities.values() %}
          - **{{ ability }}** is {{ ability.about }}.
          {%- endfor %}

          {{ rules.confidence }} has a second job: it
          [keeps your spells under control](rule:out_of_control).
        brief: >-
          {{ rules.abilities.values() | series }} begin at
          {{ rules.creation.abilities.start }}; add {{ counted(rules.creation.abilities.points, "point") }}.
    rulings:
      points_and_savings:
        title: Spending points and saving XP
        text: |
          A point buys one level. You may put them all in one place, but you must spend every one
          before play. XP is different: you can save it, and buy several raises at once, paying
          [each one’s price](rule:spending_xp) in turn.
        brief: One point buys one level, and you must spend them all. There is no highest level. XP can be saved.
        reason: >-
          The draft sets no highest level and does not mention unspent points or XP. Having so few
          points is limit enough, and without saving nobody could afford a high level.
  your_colors:
    title: Your Colors of Magic
    rules:
      colors:
        title: Colors of Magic
        text: |
          Your Colors begin at {{ rules.creation.colors.start }}, and have
          {{ counted(rules.creation.colors.points, "point") }} of their own to divide.

          {% for color in rules.colors.values() if not color.learned_later or rules.options.black_at_creation.default_choice == "allowed" %}
          - **{{ color.magic }}** {{ color.about }}.
          {%- endfor %}

          Every spell [uses two Colors](rule:spells). If you put all your points in one or two, some
          spells will be strong and others [will have no dice](ruling:no_dice).
        brief: >-
          {{ (rules.colors.values() if rules.options.black_at_creation.default_choice == "allowed"
          else rules.colors.values() | rejectattr("learned_later")) | series }}
          magic begin at {{ rules.creation.colors.start }}; add {{ counted(rules.creation.colors.points, "point") }}.
    rulings:
      black_magic:
        title: "{{ rules.colors.black.magic }}"
        text: |
          One more Color exists. {{ rules.colors.black.magic }} {{ rules.colors.black.about }}. It
          begins at {{ rules.creation.colors.start }}
          {%- if rules.colors.black.learned_later and rules.options.black_at_creation.default_choice == "barred" %}, and
          only XP can raise it{% endif %}. You can still try such a spell, with just the dice from
          its other Color.
        brief: >-
          It {{ rules.colors.black.about }}
          {%- if rules.colors.black.learned_later and rules.options.black_at_creation.default_choice == "barred" %}, and only XP raises it{% endif %}.
        reason: >-
          The draft lets spells use this Color, but neither describes it nor offers it to new
          characters. So it is treated as something forbidden, which you can only learn later.
    options:
      black_at_creation: |
        For a darker school, let first-years arrive already knowing harmful magic. They get no extra
        points for it.
    examples:
      narrow_magic:
        title: A specialist
        party: [tobias]
        steps:
          - say: |
              {% set tobias = rules.samples.characters.tobias -%}
              {{ tobias.name }} has {{ rules.colors.purple.magic }} {{ level(tobias, "purple") }} and
              {{ rules.colors.silver.magic }} {{ level(tobias, "silver") }}, and nothing else. Asking
              a lock to turn uses both.
            move: cast_spell
            args: {who: tobias, target: purple, intent: silver}
            faces: [2, 4, 1, 3]
            expect: Success
        after: >-
          With things that are not alive, he is a marvel. But healing a friend takes {{ rules.colors.green }} and
          {{ rules.colors.white.magic }}, and for that he has nothing to roll.
    widget: spread
