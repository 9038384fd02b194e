# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: The odds
intro: |
  Every figure here is exact, and worked out from the rules. In short: a second die all but
  removes trouble, nearly every early spell runs wild, and the shrinking die changes both.
sections:
  odds_to_try:
    title: Try any roll
    widget: chances
  odds_of_trouble:
    title: Trouble
    text: The chance that every die shows {{ rules.trouble_face }}. It is the same for actions and spells.
    figure: trouble_odds
  odds_of_cool:
    title: Cool
    text: The chance that at least one die shows its highest face.
    figure: cool_odds
  odds_of_control:
    title: Out of control
    text: |
      The chance that at least one die of a spell is above the caster’s {{ rules.confidence }}. A bigger
      pool is safer from trouble, but harder to hold.
    figure: control_odds
  odds_of_length:
    title: The length of a Chapter
    text: |
      The average number of rolls in a Chapter, if every roll uses the same pool and the GM never
      declares trouble. For spells it depends on [when out-of-control magic is trouble](rule:wild_trouble).
      Ordinary actions always take as long as the first chart shows.
    figure: chapter_lengths
