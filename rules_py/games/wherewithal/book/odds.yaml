# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: The odds
intro: |
  Every figure here is exact, counted from all the ways that the dice can fall. Unless it says
  otherwise, a chance is before any re-roll.
sections:
  odds_of_any_contest:
    title: Try any contest
    widget: compare
  odds_against_an_obstacle:
    title: Against an ordinary obstacle
    text: A botch is also a loss. Here the two are counted apart, so that each row adds up.
    figure: outcomes
  odds_of_winning:
    title: Winning
    text: Find your die on the left, and the opposition's along the top.
    figure: wins
  odds_of_a_tie:
    title: Tying
    text: Between two dice, the chance of a tie depends only on the larger one.
    figure: ties
  odds_of_a_botch:
    title: Botching
    text: A good opponent does more than beat you. Their low faces are easy to botch against.
    figure: botches
  worth_of_a_descriptor:
    title: What a descriptor is worth
    text: It does most for the worst die, and nothing for the best.
    figure: descriptor
  worth_of_an_advantage:
    title: What an advantage is worth
    text: An extra die helps most when your own is poor.
    figure: advantage
  worth_of_a_reroll:
    title: What a re-roll is worth
    text: |
      These figures suppose that you spend only while you are not winning, that you always re-roll
      the die that gives the best chance in the end, and that nobody re-rolls against you. They count
      a win with a penalty as a win.
    figure: rerolls
  worth_of_a_point:
    title: What a point buys
    text: Each figure is the chance to win gained by one step up, divided by the points that the step costs.
    figure: point_values
  worth_of_many_dice:
    title: Many cheap dice
    text: This is why [the GM decides](rule:many_dice) which abilities apply.
    figure: cheap_dice
