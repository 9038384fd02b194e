# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Developing in play
intro: |
  You rarely know a character before you have played them. [Points that you saved](rule:saved_points)
  let you find out that she grew up around horses at the moment a horse turns up.
sections:
  spending_saved_points:
    title: Spending saved points
    rulings:
      development:
        title: Pay the difference, between contests
        text: |
          To improve an ability, pay the difference between its die and the better one. For a new
          ability, pay the whole price. {{ rules.sorcery }} still costs {{ rules.sorcery.times }}. You may
          do either at any time except during a contest.

          You never earn new points, so what you saved is all there is. Weaknesses earn descriptors
          only when a character is made. If you buy one off later you keep its descriptor, and your
          sheet notes it for the GM.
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
