# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: The odds
intro: |
  Every chance here is exact, counted from all the ways that the dice can fall. It is for the first
  roll, before any re-roll, unless it says otherwise. [Only a side's lowest die counts](ruling:several_dice),
  and a botch is {{ rules.contests.botch_times }} [or more](ruling:at_least).
sections:
  odds_of_any_contest:
    title: Try any contest
    widget: compare
  odds_against_an_obstacle:
    title: Against an ordinary obstacle
    text: A botch is also a loss. Here “Lose” leaves the botches out, so that each row adds up to 100%.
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
    text: The better the opposition's die, the more often it rolls low, and the more often you botch.
    figure: botches
  worth_of_a_descriptor:
    title: What a descriptor is worth
    text: It [improves one die](ruling:one_better). That helps the worst die most, and the best die not at all.
    figure: descriptor
  worth_of_an_advantage:
    title: What an advantage is worth
    text: An [extra d{{ rules.contests.advantage_die }}](ruling:several_dice) helps most when your own die is a bad one.
    figure: advantage
  worth_of_a_reroll:
    title: What a re-roll is worth
    text: |
      Here you re-roll only while you are not winning. You always pick the die that helps you most,
      [yours or theirs](ruling:any_die), and nobody re-rolls against you. A win with a penalty counts as a win.
    figure: rerolls
  worth_of_a_point:
    title: What a point buys
    text: A better die adds to your chance to win, and costs more points. This shows how much each of those points adds.
    figure: point_values
  worth_of_many_dice:
    title: Many cheap dice
    text: Several bad dice together roll low quite often. This is why [the GM decides which abilities apply](ruling:many_dice).
    figure: cheap_dice
