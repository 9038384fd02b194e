# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: Trouble and endings
intro: |
  Every time someone gets into trouble, the end of the Chapter comes closer. Why they got into
  trouble decides what kind of end it will be.
sections:
  the_die:
    title: The shrinking die
    rules:
      shrinking_die:
        title: The die shrinks
        text: |
          Play begins on the d{{ rules.dice[0] }}. Whenever anyone gets into trouble, the die drops
          to the next size. Smaller dice bring more trouble, but also more cool results, and magic
          that is easier to control.
        brief: "Each trouble makes it one size smaller: d{{ rules.dice | join(', d') }}."
      chapter_end:
        title: The end of a Chapter
        text: |
          The d{{ rules.dice[-1] }} is the smallest die, so it cannot shrink. Trouble on that die ends
          the Chapter. The next one [starts again on the d{{ rules.dice[0] }}](ruling:one_die), so each
          Chapter has {{ counted(rules.dice | length, "trouble") }} in all.
        brief: Trouble on the d{{ rules.dice[-1] }} ends the Chapter.
    figure: shrinking
    rulings:
      one_die:
        title: One die for the table
        text: |
          Everyone rolls the same size of die. It stays as it is from one Session to the next, and
          goes back to a d{{ rules.dice[0] }} when a new Chapter begins.
        brief: One size for all. It lasts between Sessions, and resets with each Chapter.
        reason: >-
          The draft shrinks the die for anyone’s trouble but never makes it big again. With one die
          that starts over, every Chapter begins calmly and grows more dangerous.
      declared_trouble:
        title: Declared trouble
        text: |
          The GM may declare trouble with no roll, whenever the story calls for it. The GM may
          also rule that an out-of-control spell has gone far enough to be trouble. Its wild and cool
          dice still count. Either way it is like any other trouble: you take one token, and the die
          shrinks once.
        brief: The GM may declare trouble, or make a wild spell trouble. It earns one token, and the die shrinks.
        reason: >-
          {% if chapter_length(2) > 100 %}Rolled trouble is rare. {% endif %}With pools of two dice a Chapter would take about
          {{ rounded(chapter_length(2)) }} rolls{{ ", and few groups would ever finish a Book" if chapter_length(2) > 100 }}.
  taking_tokens:
    title: Taking a token
    rules:
      tokens:
        title: Tokens
        text: |
          When you get your character into trouble, ask why they did it, and take one token:

          {% for token in rules.tokens.values() %}
          - a **{{ token.token }}** if the action was {{ token.about }}{{ "." if loop.last else ";" }}
          {%- endfor %}
        brief: >-
          Take one for each trouble: {% for token in rules.tokens.values() %}a {{ token.token }} if
          {{ token.about }}{{ "." if loop.last else ", " }}{% endfor %}
    rulings:
      two_names:
        title: Tokens are not magic
        text: |
          A {{ rules.tokens.black.token }} has nothing to do with {{ rules.colors.black.magic }}, nor
          a {{ rules.tokens.white.token }} with {{ rules.colors.white.magic }}. You can heal someone
          for selfish reasons. Say “token” or “magic” each time, as this book does.
        brief: A token’s color and a Color of Magic are unrelated.
        reason: The draft uses the same two words for both, and never connects them.
      tokens_last:
        title: How long tokens last
        text: |
          Keep your tokens from Chapter to Chapter. The ending of Chapter
          {{ rules.chapters | length }} is the ending of the Book. After it, write down everyone’s
          tokens and clear them away. Anyone who had left the story is back for the next Book.
        brief: Until the Book ends. Then record them, clear them, and bring everyone back.
        reason: >-
          The draft never clears tokens. If they went after each Chapter, giving them away near the
          end of a Book would do nothing. And a new Book deserves a fresh start.
    examples:
      runaway_broom:
        title: The runaway broom
        party: [ines]
        steps:
          - say: >-
              A broom has bolted with a classmate on it. {{ rules.samples.characters.ines.name }}
              is terrified, but tries to bring it down gently.
            move: cast_spell
            args: {who: ines, target: purple, intent: white}
            faces: [9, 11]
            expect: out of control
          - say: Every broom in the school comes down gently, including the head’s. The GM [calls that trouble](ruling:declared_trouble).
            move: turn_into_trouble
            expect: 2 of 2 dice
          - say: Her player says that she did it for someone else’s sake, and the GM agrees.
            move: take_token
            args: {token: white}
            expect: shrinks
  how_it_ends:
    title: How it ends
    rules:
      endings:
        title: Endings
        text: |
          When a Chapter ends, look at the tokens of the character who acted:
          [the one who caused the last trouble](ruling:acting_character). Their tokens decide how
          it ends. Books and Series end in the same way.

          - **Balanced** [](ruling:balance): {{ rules.balanced | lower }}.
          {%- for key, token in rules.tokens.items() %}
          - **Most {{ token.token }}s:** {{ token.ending | lower }}.
            {%- if key ~ "_ending" not in edition.links %} {{ token.ending.prompt }}{% endif %}
          {%- endfor %}
        brief: The acting character’s tokens decide how a Chapter, Book or Series ends.
      balanced_ending:
        title: "Balanced: {{ rules.balanced | lower }}"
        text: |
          {{ rules.balanced.prompt }}{% if rules.balanced.narrator == "player" %} Nobody can
          overrule it, not even the GM.{% endif %}
        brief: "{{ rules.balanced.prompt }}"
      black_ending:
        title: "Most {{ rules.tokens.black.token }}s: {{ rules.tokens.black.ending | lower }}"
        text: |
          It does not matter how good they usually are.
          {{ rules.tokens.black.ending.prompt }}{% if rules.tokens.black.ending.narrator == "player" %}
          Nobody can overrule it, not even the GM.{% endif %}
        brief: "{{ rules.tokens.black.ending.prompt }}"
      red_ending:
        title: "Most {{ rules.tokens.red.token }}s: {{ rules.tokens.red.ending | lower }}"
        text: |
          {{ rules.tokens.red.ending.prompt }} For example, a storm breaks, or the caretaker chooses
          this moment to check the cellar.
        brief: "{{ rules.tokens.red.ending.prompt }}"
      white_ending:
        title: "Most {{ rules.tokens.white.token }}s: {{ rules.tokens.white.ending | lower }}"
        text: "{{ rules.tokens.white.ending.prompt }}"
        brief: "{{ rules.tokens.white.ending.prompt }}"
    rulings:
      acting_character:
        title: Who is acting
        text: |
          The ending belongs to whoever caused the last trouble, and the token for that trouble is
          counted. As with any token, the player suggests its color and the GM confirms it.
        brief: Whoever caused the last trouble, counting its token. The player suggests a color; the GM confirms.
        reason: >-
          The draft does not say who is acting when a Chapter ends, or who picks a token’s color. The
          last trouble is the deed that everyone is watching.
      balance:
        title: What balanced means
        text: |
          {% if rules.options.balanced_means.default_choice == "all_equal" -%}
          Your tokens are balanced when you have as many of each color, or none. If only some colors
          tie for the lead, you pick the ending of one of those.
          {%- else -%}
          Your tokens are balanced when no one color has more than each of the others. A tie for
          the lead is balanced, and so is having no tokens.
          {%- endif %}
        brief: >-
          {{ "Every color is equal" if rules.options.balanced_means.default_choice == "all_equal" else "No single color has the most" }}.
          No tokens is balanced too.
        reason: The draft has no ending for a tie between two colors. This way, any set of tokens has exactly one ending.
    options:
      balanced_means: |
        Choose the stricter meaning to make the balanced ending rare. Then, if two colors tie for the
        most and another has fewer, the player picks the ending of one of those two.
    examples:
      flooded_cellar:
        title: The flooded cellar
        party: [kip]
        steps:
          - move: correct_clock
            args: {sides: "{{ rules.dice[-1] }}"}
            hidden: true
          - move: correct_character
            args: {who: kip, tokens: {red: 1, white: 1}}
            hidden: true
          - say: >-
              The die is down to a d{{ rules.dice[-1] }} and the cellar is filling with water.
              {{ rules.samples.characters.kip.name }} holds {{ tally({"red": 1, "white": 1}) }}, and
              loses their temper with the drain. The GM
              [declares trouble](ruling:declared_trouble).
            move: declare_trouble
            args: {who: kip, token: red}
            expect: "{{ rules.tokens.red.ending }}"
          - say: That last token broke the tie, so the GM tells it.
            move: narrate
            args: {text: "Upstairs, the cook pulls the plug on a sink that has not drained in a century."}
    widget: ending
