# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Developing in play
intro: |
  You get to know a character by playing them. Suppose that a horse turns up, and you decide that your
  character grew up riding. With [points that you saved](rule:saved_points), you can
  [buy that ability there and then](ruling:development).
sections:
  spending_saved_points:
    title: Spending saved points
    rulings:
      development:
        title: Pay the difference, between contests
        text: |
          To improve an ability, take the price of the better die, subtract the price of the die that
          you have, and pay the difference. For a new
          ability, pay the whole price. {{ rules.sorcery }} still costs {{ rules.sorcery_costs }}. You may
          do either at any time except during a contest.

          You never earn new points, so what you saved is all there is. Weaknesses earn descriptors
          only when a character is made. If you improve a weakness later, you keep its descriptor, and your
          sheet has a note to tell the GM.
        reason: The draft says to keep points for development in play, and nothing about how to spend them.
        brief: Between contests, pay the difference for a better die, or the whole price for a new ability.
    examples:
      learning_to_swim:
        title: Learning the hard way
        party: [mara]
        steps:
          - say: After her second fall into the canal, {{ rules.samples.characters.mara.name }} takes lessons.
            move: improve_ability
            args: {who: mara, at: 4, die: 13}
            expect: began as a weakness
          - say: “And she must have picked up some rowing, with all that time in the water.”
            move: learn_ability
            args: {who: mara, name: Boats, die: 12}
            expect: learns Boats
        after: She could have bought the same dice at the start, for the same points.
    widget: prices
