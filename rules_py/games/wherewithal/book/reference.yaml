title: Reference
sections:
  dice_at_a_glance:
    title: The dice
    figure: at_a_glance
