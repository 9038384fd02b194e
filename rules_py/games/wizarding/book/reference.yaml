title: Reference
sections:
  goals_at_a_glance:
    title: Goals
    figure: goals
  endings_at_a_glance:
    title: Tokens
    figure: endings
