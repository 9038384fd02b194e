# yaml-language-server: $schema=../../../site/wherewithal/glossary.schema.json
ability:
  term: ability
  forms: [abilities]
  meaning: Something that a character can do, rated with a die. The smaller the die, the better.
  rule: abilities
advantage:
  term: advantage
  forms: [advantages]
  meaning: An extra die for one side, a d{{ rules.contests.advantage_die }} unless the GM picks another.
  rule: advantage
botch:
  term: botch
  forms: [botches, botched]
  meaning: >-
    A result at least {{ rules.contests.botch_times }} the best of the other sides. Something extra
    goes wrong.
  rule: botch
contest:
  term: contest
  forms: [contests]
  meaning: A roll between two or more sides. The lowest die wins.
  rule: lowest_wins
descriptor:
  term: descriptor
  forms: [descriptors]
  meaning: A broad word for how a character does things. One that fits improves a die.
  rule: descriptors
development:
  term: development in play
  forms: [DiP]
  meaning: Spending saved points on abilities after the game has begun.
  rule: development
major_motive:
  term: major motive
  meaning: What a character wants most. Meeting it raises the pool to {{ rules.pool.major_motive }}.
  rule: major_motive
minor_motive:
  term: minor motive
  meaning: An everyday want. Meeting it adds {{ rules.pool.minor_motive }} to the pool.
  rule: minor_motive
npc:
  term: NPC
  forms: [NPCs]
  meaning: A non-player character. The GM plays them and rolls their abilities.
  rule: opposition
obstacle:
  term: obstacle
  forms: [obstacles]
  meaning: >-
    Opposition with no will of its own. It rolls a d{{ rules.contests.obstacle_die }} by default, and
    cannot botch.
  rule: opposition
pool:
  term: pool
  meaning: A character's points of {{ rules.pool }}, their {{ rules.pool.about }}. They pay for re-rolls.
  rule: starting_pool
refreshment:
  term: refreshment scene
  forms: [refreshment scenes]
  meaning: A scene of whatever restores this character. It returns {{ rules.pool }}.
  rule: refreshment_scene
sorcery:
  term: "{{ rules.sorcery }}"
  meaning: "{{ rules.sorcery.about | capitalize }}. It costs {{ rules.sorcery.times }} the usual price."
  rule: sorcery_price
weakness:
  term: weakness
  forms: [weaknesses]
  meaning: >-
    An ability taken at a d{{ rules.creation.weakness_die }} when the character is made. It earns
    {{ counted(rules.creation.descriptors_per_weakness, "more descriptor") }}.
  rule: weaknesses
