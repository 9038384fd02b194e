# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Making a character
intro: |
  To make a character, decide three things: what they can do, how they go about it, and what they
  want. [The builder](page:builder) does the sums as you go.
sections:
  what_you_can_do:
    title: Abilities
    text: Picture someone first. What would their friends ask them to help with?
    rules:
      abilities:
        title: Every ability has a die
        text: |
          Your character is a set of abilities, and each ability has a die. You want to roll low,
          so a smaller die is a better one. From best to worst, the usual dice are
          {% for die in die_choices({"dice": "usual"}) | reverse %}d{{ die }}{{ "." if loop.last else "," }} {% endfor %}
        brief: The smaller the die, the better the ability.
    rulings:
      naming_abilities:
        title: You name your own abilities
        text: |
          Make them up to suit your world, and check that the GM agrees. “Climbing” and “Court gossip”
          are abilities; “Winning” is not. The builder suggests some, but you need not
          use them. Any ability can be marked as {{ rules.sorcery }}.
        reason: The draft has no list of abilities, and the right ones depend on the world that you play in.
        brief: Make them up, if the GM agrees. Any of them can be {{ rules.sorcery }}.
  buying_dice:
    title: Buying dice
    rules:
      points:
        title: Spend {{ rules.creation.points }} points
        text: |
          You have {{ rules.creation.points }} points to buy dice with, at the prices below. That is
          enough for one d{{ best_die(rules.creation.points) }}, or for several dice that are not as good.
        brief: Points buy the dice for your abilities, at the listed prices.
      sorcery_price:
        title: >-
          {{ rules.sorcery }} costs {% if rules.sorcery_costs == "the listed price" %}the normal price{% else -%}
          {{ rules.sorcery.times }}{{ " as much" if "times" in rules.sorcery.times }}{% endif %}
        text: |
          An ability that is {{ rules.sorcery }} costs {{ rules.sorcery_costs }}.
          Your table may [{{ "drop this rule" if rules.options.sorcery.default_choice == "dearer" else "charge more" }}](ruling:sorcery).
        brief: An ability that works by magic costs {{ rules.sorcery_costs }}.
      saved_points:
        title: Keep what you do not spend
        text: |
          Leftover points are not lost. Keep them, and spend them after the game has begun. This is
          called development in play, or DiP for short.
        brief: Unspent points are kept, to spend in play.
    figure: price_list
    rulings:
      whole_prices:
        title: A price is the whole price
        text: |
          Pay only the number beside the die you want. You do not also pay for the dice above it in
          the list. A die's level only says how far down the list it is.
        reason: >-
          The draft does not say whether a price buys the whole die, or only one step toward it. If
          you had to pay for every step, nobody could afford the best dice.
        brief: Pay only the price of the die that you want, not of the steps toward it.
    options:
      prices: |
        There is also a list of higher prices. Choose it for weaker heroes: the best die that
        anyone can afford is then a d{{ best_die(rules.creation.points, {"prices": "steeper"}) }}, or a
        d{{ best_die(rules.creation.points, {"prices": "steeper"}, true) }} as {{ rules.sorcery }}.
      sorcery: |
        Charge the normal price in a world where magic is a job like any other.
        At {{ rules.sorcery.times }} the price, a sorcerer's best die is a d{{ best_die(rules.creation.points, {"sorcery": "dearer"}, true) }}.
    widget: prices
  the_odd_dice:
    title: Dice you do not own
    text: |
      Some dice on the price list are not in an ordinary set. This site can roll them all, and you can
      [roll them with the dice that you have](ruling:every_die).
    figure: odd_dice
    rulings:
      every_die:
        title: >-
          {% if rules.options.dice.default_choice == "all" %}All {{ rules.dice | length | words }}
          {%- else %}Only the usual{% endif %} dice are in use
        text: |
          {% if rules.options.dice.default_choice == "all" %}Any die with a price can be bought.
          {%- else %}You can buy a {{ die_choices({}).values() | list | series("or") }}.{% endif %}
          If you do not own a die, roll the next larger die that you
          have, and roll again whenever the number is too high. That is exactly as fair.
        reason: The draft names only a few ordinary dice, then gives prices for many more.
        brief: For an odd die that you do not own, roll a larger one until the number fits.
    options:
      dice: |
        Keep to {{ die_choices({"dice": "usual"}).values() | list | series }} if you want every roll
        made with one real die. Prices stay the same. Each step from one die to the next is bigger, so a
        descriptor helps more.
  who_you_are:
    title: Descriptors
    text: Abilities say what you can do. Descriptors say how you go about it.
    rules:
      descriptors:
        title: Write {{ rules.creation.descriptors | words }} descriptors
        text: |
          Choose {{ rules.creation.descriptors | words }} words or short phrases for the ways your
          character does things, and the kinds of skill they have. Keep them broad, so that they fit
          many actions: *Patient*, *Streetwise*, *Old soldier*.
        brief: Broad words for how you do things, and your kinds of skill.
      weaknesses:
        title: Weaknesses earn descriptors
        text: |
          You may choose things to be bad at, and take a d{{ rules.creation.weakness_die }} for each. This
          book calls them weaknesses. For each one, write
          {{ counted(rules.creation.descriptors_per_weakness, "more descriptor") }}.
        brief: >-
          Each ability that you take at a d{{ rules.creation.weakness_die }} earns
          {{ counted(rules.creation.descriptors_per_weakness, "more descriptor") }}.
    rulings:
      free_descriptors:
        title: Descriptors cost nothing
        text: Descriptors are broad, and you pay no points for them.
        reason: >-
          One line of the draft says that something is cheaper and broader than other abilities, but
          not what. It can only mean descriptors.
        brief: Descriptors are broad, and cost no points.
    examples:
      a_descriptor_at_work:
        title: What the words are for
        party: [osric]
        steps:
          - say: >-
              {{ rules.samples.characters.osric.name }} took {{ rules.samples.characters.osric.abilities[3].name }}
              as a weakness, and now the ferry is leaving. “He doesn't sprint. He is
              {{ rules.samples.characters.osric.descriptors[2] }}: he works out just where it will
              pass the end of the pier.”
            move: roll_ability
            args: {who: osric, ability: 3, descriptor: 2}
            faces: [3, 5]
            expect: on a d{{ one_better(rules.samples.characters.osric.abilities[3].die) }}
        after: A descriptor helps with any ability, even your worst.
  what_you_want:
    title: Drive and motives
    text: |
      A motive is something that your character wants. It works well to pick a major one that could
      end a whole story, and a minor one that could come up in any scene.
    rules:
      starting_pool:
        title: Start with {{ rules.pool.start }} {{ rules.pool }}
        text: |
          {{ rules.pool }} is your character's {{ rules.pool.about }}. The points that you have are
          your pool. It begins at {{ rules.pool.start }}, and you spend from it to [re-roll dice](rule:reroll).
        brief: Your pool of points is your {{ rules.pool.about }}, and pays for re-rolls.
      motives:
        title: Choose two motives
        text: |
          Write one major motive and one minor motive. When you get what a motive asks for, you have
          *met* it, and you [earn {{ rules.pool }}](rule:getting_it_back).
        brief: One major and one minor motive earn {{ rules.pool }}.
