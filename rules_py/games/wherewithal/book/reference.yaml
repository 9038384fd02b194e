# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Reference
sections:
  dice_at_a_glance:
    title: The dice
    text: The third column shows [what a descriptor makes of the die](ruling:one_better).
    figure: at_a_glance
  odd_dice_at_a_glance:
    title: Rolling the odd dice
    by_ruling: true
    figure: odd_dice
