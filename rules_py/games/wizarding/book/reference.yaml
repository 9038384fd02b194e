# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: Reference
sections:
  goals_at_a_glance:
    title: Goals
    figure: goals
  endings_at_a_glance:
    title: Tokens
    figure: endings
