# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Making a character
intro: |
  A character is a few things they are good at, a handful of words for how they go about them, and
  two things they want. [The builder](page:builder) does the sums as you go.
sections:
  what_you_can_do:
    title: Abilities
    text: Picture someone first. What would their friends call on them for?
    rules:
      abilities:
        title: Every ability has a die
        text: |
          Your character is a set of abilities, and each is rated with a die. You want to roll low,
          so a smaller die is a better one. From best to worst, the usual dice are
          {% for die in die_choices({"dice": "usual"}) | reverse %}d{{ die }}{{ "." if loop.last else "," }} {% endfor %}
        brief: Smaller is better.
    rulings:
      naming_abilities:
        title: You name your own abilities
        text: |
          Make them up to suit your world, and get the GM's consent. “Climbing” and “Court gossip”
          are abilities; “Winning” is not. The builder offers suggestions, which are no more than
          that. Any ability can be marked as {{ rules.sorcery }}.
        reason: The draft has no list of abilities, and a game with no setting could hardly have one.
        brief: With the GM's consent. Any can be {{ rules.sorcery }}.
  buying_dice:
    title: Buying dice
    rules:
      points:
        title: Spend {{ rules.creation.points }} points
        text: |
          You have {{ rules.creation.points }} points to buy dice with, at the prices below. They
          stretch as far as a d{{ best_die(rules.creation.points) }} with little to spare, or to
          several humbler dice.
        brief: They buy your dice, at the listed prices.
      sorcery_price:
        title: "{{ rules.sorcery }} costs {{ rules.sorcery.times }}"
        text: |
          An ability that is {{ rules.sorcery }} costs {{ rules.sorcery.times }} the listed price, so
          the best that a sorcerer can afford is a d{{ best_die(rules.creation.points, {}, true) }}.
          The draft leaves a question mark beside this rule.
        brief: The best within reach is a d{{ best_die(rules.creation.points, {}, true) }}.
      saved_points:
        title: Keep what you do not spend
        text: |
          Leftover points are not lost. Save them for development in play (the draft's DiP), when
          you know better who your character is.
        brief: Unspent points are kept, to spend in play.
    figure: price_list
    rulings:
      whole_prices:
        title: A price is the whole price
        text: |
          Pay only the number beside the die you want. You do not also pay for the dice on the way
          to it. A die's level is its rank in the list and nothing more.
        reason: >-
          The draft does not say whether its prices are for each step or in all. Added up step by
          step, they would put the best dice out of anyone's reach.
        brief: Prices are in all, not per step.
    options:
      prices: |
        The draft proposes a second, steeper list. Choose it for humbler heroes: the best die within
        reach is a d{{ best_die(rules.creation.points, {"prices": "steeper"}) }}, or a
        d{{ best_die(rules.creation.points, {"prices": "steeper"}, true) }} as {{ rules.sorcery }}.
      sorcery: Charge the normal price in a world where magic is a trade like any other.
    widget: prices
  the_odd_dice:
    title: Dice you do not own
    text: Some dice on the price list are in nobody's bag. This site rolls them all, and so can you.
    figure: odd_dice
    rulings:
      every_die:
        title: All {{ rules.dice | length | words }} dice are in use
        text: |
          Any die with a price can be bought. To roll an odd one, take the next larger die that you
          have, and roll again whenever it shows too much. The odds come out exactly right.
        reason: The draft names only a few ordinary dice, then gives prices for many more.
        brief: Every priced die is in use. For an odd one, roll a larger die until it fits.
    options:
      dice: |
        Keep to {{ die_choices({"dice": "usual"}).values() | list | series }} if you want every roll
        made with one real die. Prices stay the same. The steps are longer, so a descriptor is worth more.
  who_you_are:
    title: Descriptors
    text: Abilities say what you can do. Descriptors say how you are at your best.
    rules:
      descriptors:
        title: Write {{ rules.creation.descriptors | words }} descriptors
        text: |
          Choose {{ rules.creation.descriptors | words }} words or short phrases for your character's
          methods and kinds of skill. Keep them broad: *Patient*, *Streetwise*, *Old soldier*.
        brief: Broad words for your methods and kinds of skill.
      weaknesses:
        title: A weakness earns more
        text: |
          For each area in which you accept a d{{ rules.creation.weakness_die }}, write
          {{ counted(rules.creation.descriptors_per_weakness, "more descriptor") }}. Pick something
          that you would enjoy being bad at.
        brief: >-
          Each d{{ rules.creation.weakness_die }} that you accept earns
          {{ counted(rules.creation.descriptors_per_weakness, "more descriptor") }}.
    rulings:
      free_descriptors:
        title: Descriptors cost nothing
        text: Descriptors are broad, and you pay no points for them.
        reason: >-
          A stray line in the draft calls something cheaper and broader than other abilities, without
          saying what. Descriptors are the only thing that it fits.
        brief: They are broad, and take no points.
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
    rules:
      starting_pool:
        title: Start with {{ rules.pool.start }} {{ rules.pool }}
        text: |
          {{ rules.pool }} is your character's {{ rules.pool.about }}. Your pool begins at
          {{ rules.pool.start }}, and you spend it to [re-roll dice](rule:reroll).
        brief: It is your {{ rules.pool.about }}, and pays for re-rolls.
      motives:
        title: Choose two motives
        text: |
          Write one major motive and one minor motive. Meeting them is how you
          [earn {{ rules.pool }}](rule:getting_it_back). A good major motive could end a story, and a
          good minor one could come up in any scene.
        brief: One major and one minor motive earn {{ rules.pool }}.
