# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: The odds
intro: |
  Every figure here is exact, and worked out from the rules. In short: with two dice or more,
  trouble is {{ "rare" if odds(2, rules.dice[0]).trouble < 0.05 else "common" }}
  {%- if odds(2, rules.dice[0], 2).out_of_control > 0.9 %}, and nearly every early spell goes out of control{% endif %}. As the die shrinks, trouble
  gets more likely and spells get easier to control.
sections:
  odds_to_try:
    title: Try any roll
    widget: chances
  odds_of_trouble:
    title: Trouble
    text: The chance that {{ rules.trouble_on }} die shows {{ rules.trouble_face }}. It is the same for actions and spells.
    figure: trouble_odds
  odds_of_cool:
    title: Cool
    text: The chance that at least one die shows its highest face.
    figure: cool_odds
  odds_of_control:
    title: Out of control
    text: |
      The chance that at least one die of a spell is {{ rules.above }} the caster’s {{ rules.confidence }}. More
      dice {{ "keep you safer from trouble, but " if rules.trouble_on == "every" }}are harder to control.
    figure: control_odds
  odds_of_length:
    title: The length of a Chapter
    text: |
      The average number of rolls in a Chapter, if every roll uses the same pool and the GM never
      [declares trouble](ruling:declared_trouble). For spells it depends on [when out-of-control magic is trouble](ruling:wild_trouble).
      Ordinary actions always take as long as the first chart shows.
    figure: chapter_lengths
