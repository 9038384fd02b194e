# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Contests
intro: |
  Most of the time you say what your character does, and it happens. When someone or something
  stands in the way, say what each side wants and reach for the dice.
sections:
  gathering_dice:
    title: Your dice
    rules:
      your_dice:
        title: Roll the abilities that apply
        text: Take the die of each ability that bears on what you are doing.
        brief: Roll the dice of the abilities that bear on the action.
      fitting_descriptor:
        title: A descriptor improves a die
        text: |
          If one of your descriptors fits the way you go about it, roll a die that is
          {{ rules.contests.descriptor_steps | words }} better.
        brief: A fitting descriptor makes the die {{ rules.contests.descriptor_steps | words }} better.
    rulings:
      no_ability:
        title: When no ability fits
        text: |
          Roll a d{{ rules.contests.untrained_die }}. A fitting descriptor still improves it. This is
          not a weakness that you chose, so it earns no extra descriptor.
        reason: The draft does not say what you roll for something that is not on your sheet.
        brief: With no ability, roll a d{{ rules.contests.untrained_die }}.
      one_better:
        title: One descriptor, one die
        text: |
          Before the roll, choose one descriptor and one of your ability dice. That die moves
          {{ counted(rules.contests.descriptor_steps, "step") }} along the dice in use: a
          d{{ every_die() | first }} becomes a d{{ one_better(every_die() | first) }}, while a
          d{{ every_die() | last }} is as good as dice get and stays as it is. Allies each choose their own.
        reason: >-
          The draft does not say how far “better” goes, or whether descriptors add up. If they did,
          every roll would start with a reading of the whole list.
        brief: Choose both before the roll. The die steps along the dice in use.
      many_dice:
        title: One die for each ability that the GM accepts
        text: |
          There is no cap, but the GM decides what really bears on the action, and should be strict.
          The builder and the table warn of a heap of dice.
        reason: >-
          {% set cheap = every_die()[:2] | last %}Cheap dice add up fast. Against a
          d{{ rules.contests.obstacle_die }}, 4d{{ cheap }} cost {{ 4 * price(cheap) }} points and win
          {{ odds([cheap] * 4).win | percent }} of the time{% if 6 in rules.dice %}, where one d6 costs
          {{ price(6) }} and wins {{ odds([6]).win | percent }}{% endif %}. The draft sets no limit.
        brief: There is no cap, but many cheap dice beat one good one.
  the_other_side:
    title: Their dice
    rules:
      opposition:
        title: The GM rolls the opposition
        text: |
          An NPC rolls their abilities, just as you do. A lock, a cliff or a storm is an obstacle,
          with a fixed die: a d{{ rules.contests.obstacle_die }} unless the GM says otherwise.
        brief: The GM rolls an NPC's abilities, or an obstacle's die (d{{ rules.contests.obstacle_die }} by default).
      advantage:
        title: An advantage is an extra die
        text: |
          The high ground, the right tool, a head start: each is one more die for the side that has
          it. The GM decides which side gets which dice.
        brief: The GM decides which side gets which dice.
    rulings:
      several_dice:
        title: A side's lowest die is its result
        text: |
          However many dice a side rolls, only its lowest counts. The others do not even break ties.
          Allies roll together as one side. An advantage is a d{{ rules.contests.advantage_die }}
          unless the GM picks another die.
        reason: The draft hands out extra dice without saying how to read them, or how big they are.
        brief: Other dice break no ties. Allies are one side. An advantage is a d{{ rules.contests.advantage_die }} by default.
    examples:
      allies_at_the_lock:
        title: Two heads and a lantern
        party: [tam, mara]
        steps:
          - say: >-
              {{ rules.samples.characters.tam.name }} works on a lock, {{ rules.samples.characters.tam.descriptors[0] | lower }}
              as ever, while {{ rules.samples.characters.mara.name }} slips a blade behind the bolt. They
              have a lantern and all night, so the GM grants an advantage.
            move: roll_contest
            args:
              sides:
                - [{who: tam, abilities: [0], descriptor: 0}, {who: mara, abilities: [3]}, {kind: advantage}]
                - [{kind: saved, who: lock}]
            faces: [6, 11, 2, 3]
            expect: Ahead
        after: Neither ability would have done it. The lantern shows them a loose screw in the hinge.
  reading_the_dice:
    title: Who wins
    rules:
      lowest_wins:
        title: The lowest result wins
        text: Every side rolls at once. The side with the lowest result gets what it wanted.
        brief: Every side rolls at once.
      tie:
        title: On a tie, nobody wins
        text: |
          No one who rolled gets their way. The thief does not get the purse and you do not catch the
          thief; the purse goes in the canal.
        brief: No one who rolled gets their way.
      botch:
        title: Botching
        text: |
          If your side's best die is {{ rules.contests.botch_times }} the opposition's best, you have
          botched. You lose, and something extra goes wrong: the rope snaps, the alarm sounds, your
          hood falls back.
        brief: A best die {{ rules.contests.botch_times }} the opposition's is a botch. Something extra goes wrong.
    rulings:
      at_least:
        title: "{{ rules.contests.botch_times | capitalize }} or more"
        text: |
          Against a 3, you botch on {{ 3 * rules.contests.botch_multiple }} and on anything higher.
        reason: Read as an exact multiple, the rule would punish a bad roll and forgive a worse one.
        brief: A botch is at least {{ rules.contests.botch_times }}.
      more_sides:
        title: Three sides or more
        text: |
          Only a tie for the lowest result leaves everyone empty-handed; a tie for second place is
          just two losers. Measure each side's botch against the best die of all the others. NPCs can
          botch. Obstacles have nothing to lose, and cannot.
        reason: The draft explains ties and botches for two sides only.
        brief: Only a tie for lowest counts. Botch against the best of all others. Obstacles never botch.
    examples:
      three_after_one_purse:
        title: Three hands, one purse
        party: [mara]
        steps:
          - say: >-
              A purse lies in the street. {{ rules.samples.characters.mara.name }} sidles toward it, and
              so does a cutpurse. The guard wants to catch somebody.
            move: roll_contest
            args:
              sides:
                - [{who: mara, abilities: [2]}]
                - [{kind: saved, who: cutpurse, abilities: [0]}]
                - [{kind: saved, who: guard, abilities: [0]}]
            faces: [3, 3, 11]
            expect: A botch for {{ rules.samples.opponents.guard.name }}
          - say: Everyone passes.
            move: settle
            expect: nobody gets their way
        after: The purse splits and the coins roll down a drain. The guard, lunging, goes into the horse trough.
    widget: quick
