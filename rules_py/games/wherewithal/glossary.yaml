# yaml-language-server: $schema=../../../site/wherewithal/glossary.schema.json
ability:
  term: ability
  forms: [abilities]
  meaning: Something that a character can do, with a die of its own. The smaller the die, the better.
  rule: abilities
advantage:
  term: advantage
  forms: [advantages]
  meaning: >-
    An extra die for one side. It is [usually a d{{ rules.contests.advantage_die }}](ruling:several_dice).
  rule: advantage
botch:
  term: botch
  forms: [botches, botched]
  meaning: >-
    A very bad loss: your lowest number is {{ rules.contests.botch_times }} the opposition's,
    [or more](ruling:at_least). Something extra goes wrong.
  rule: botch
contest:
  term: contest
  forms: [contests]
  meaning: A roll between two or more sides. The side with the lowest number wins.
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
draft:
  term: draft
  meaning: The unfinished, unsigned notes that this game comes from.
  rule: the_draft
gm:
  term: GM
  meaning: The game master, who plays the world and everyone in it but the players' characters.
  rule: opposition
major_motive:
  term: major motive
  meaning: What a character wants most. Meeting it raises the pool to {{ rules.pool.major_motive }}.
  rule: major_motive
minor_motive:
  term: minor motive
  meaning: Something small that a character often wants. Meeting it adds {{ rules.pool.minor_motive }} to the pool.
  rule: minor_motive
npc:
  term: NPC
  forms: [NPCs]
  meaning: Short for non-player character. The GM plays them, and rolls their abilities.
  rule: opposition
obstacle:
  term: obstacle
  forms: [obstacles]
  meaning: >-
    A thing that is in your way, such as a lock or a cliff. It usually rolls a
    d{{ rules.contests.obstacle_die }}, and [cannot botch](ruling:more_sides).
  rule: opposition
penalty:
  term: penalty
  forms: [penalties]
  meaning: The extra thing that goes wrong when a side botches.
  rule: botch
pool:
  term: pool
  meaning: A character's points of {{ rules.pool }}, their {{ rules.pool.about }}. They pay for re-rolls.
  rule: starting_pool
refreshment:
  term: refreshment scene
  forms: [refreshment scenes]
  meaning: A scene in which a character rests, in their own way. It gives back {{ rules.pool }}.
  rule: refreshment_scene
sorcery:
  term: "{{ rules.sorcery }}"
  meaning: "{{ rules.sorcery.about | capitalize }}. It costs {{ rules.sorcery_costs }}."
  rule: sorcery_price
weakness:
  term: weakness
  forms: [weaknesses]
  meaning: >-
    An ability taken at a d{{ rules.creation.weakness_die }} when the character is made. It earns
    {{ counted(rules.creation.descriptors_per_weakness, "more descriptor") }}.
  rule: weaknesses
