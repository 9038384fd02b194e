# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: Start in five minutes
intro: |
  Magic is real, and it hides under ordinary life. You are a new apprentice at the Institute of
  Magic, and something at the Institute is not right.

  One of you is the game master, or GM, who plays the school and knows its secret. Everyone else
  plays an apprentice. This page is enough to begin.
sections:
  start_apprentice:
    title: Be someone
    text: |
      Imagine a child of {{ rules.creation.youngest }} to {{ rules.creation.oldest }}.

      - Your Abilities are {{ rules.abilities.values() | series }}.
        Each starts at {{ rules.creation.abilities.start }}. Share {{ counted(rules.creation.abilities.points, "point") }} among them.
      - Your Colors of Magic are {{ rules.colors.values() | rejectattr("learned_later") | series }}.
        Each starts at {{ rules.creation.colors.start }}. Share {{ counted(rules.creation.colors.points, "point") }} among those too.
        {% for color in rules.colors.values() if not color.learned_later %}{{ color.magic }} {{ color.about }}. {% endfor %}

      [The builder](page:builder) does the counting, and has ready-made apprentices if you are in
      a hurry.

      Then secretly note {{ counted(rules.xp.things, "thing") }} that you want the others to
      notice about your character. If they can guess one when you stop for the night, you earn XP.
  start_rolling:
    title: Say what you do, and roll
    text: |
      When an action could get you into trouble, roll one d{{ rules.dice[0] }} for each level of the Ability that
      fits. For a spell, [add two of your Colors](ruling:adding_colors) and roll that many dice: one is
      {{ rules.side("target").values() | series("or") }}, and the other is
      {{ rules.side("intent").values() | rejectattr("learned_later") | series("or") }}.
      Never add up the dice. Just look at them:

      - **{{ rules.trouble_on | capitalize }} die shows {{ rules.trouble_face }}:** you are in trouble.
      - **A spell’s die is {{ rules.above }} your {{ rules.confidence }}:** the magic is out of control.
      - **Neither of those:** you succeed.
      - **A die shows its highest face:** whatever you did, it was cool.
    widget: quick
  start_trouble:
    title: Get into trouble
    text: |
      Trouble drives the story. It can come from the dice, and the GM can also
      [declare it with no roll](ruling:declared_trouble). Take a token that says why you acted:
      {% for token in rules.tokens.values() %}a {{ token.token }} if it was {{ token.about }}{{ "." if loop.last else "," }}
      {% endfor %}

      Then the die shrinks [for the whole table](ruling:one_die). When trouble strikes on the
      d{{ rules.dice[-1] }}, the Chapter ends. The tokens of
      [whoever caused that trouble](ruling:acting_character) decide [how it ends](rule:endings).
    figure: shrinking
    examples:
      first_trouble:
        title: The first night
        party: [wren, tobias]
        steps:
          - say: "{{ rules.samples.characters.wren.name }} talks her way past a prefect after lights-out."
            move: roll_action
            args: {who: wren, ability: charm}
            faces: [4, 9]
            expect: Success
          - say: >-
              {{ rules.samples.characters.tobias.name }} slips off to raid the pantry, and leaves
              her to take the blame. The GM [declares trouble](ruling:declared_trouble): the
              pantry has a guard.
            move: declare_trouble
            args: {who: tobias, token: black}
            expect: shrinks
        after: Everyone now rolls the smaller die, and the Chapter is one step nearer its end.
  start_playing:
    title: Solve the mystery
    text: |
      A Book is one mystery in {{ rules.chapters | length | words }} Chapters, and each Chapter
      gives the GM [a goal](rule:goals). The apprentices meet, become friends, find clues and lose
      one another in the dark, until one of them faces the culprit alone.

      To play now, open [the table](page:table) and start with the sample party. It keeps the die,
      the tokens and the Chapters, and has a mystery waiting for the GM.
  the_draft:
    title: Where these rules come from
    text: |
      Wizarding began as an entry in a contest for game designers. Its rules are all here, in new
      words. Where they left a question open, this book gives an answer in a box marked **Ruling**.
      [The rulings page](page:rulings) gives the reason for each one.

      The examples, the tips, the Institute’s people and places, the random tables, the adventures,
      and the names of the Chapters and endings were all written for this book.
