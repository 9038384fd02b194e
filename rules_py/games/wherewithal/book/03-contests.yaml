# yaml-language-server: $schema=../../../../site/wherewithal/chapter.schema.json
title: Contests
intro: |
  Most of the time you say what your character does, and it happens. When someone or something
  stands in the way, there is a contest: say what each side wants, and reach for the dice.
sections:
  gathering_dice:
    title: Your dice
    rules:
      your_dice:
        title: Roll the abilities that apply
        text: Take the die of each ability that helps with what you are doing.
        brief: Roll the die of each ability that helps with the action.
      fitting_descriptor:
        title: A descriptor improves a die
        text: |
          If one of your descriptors fits the way you go about it, roll a die that is
          {{ counted(rules.contests.descriptor_steps, "size") }} better.
        brief: A fitting descriptor makes the die {{ counted(rules.contests.descriptor_steps, "size") }} better.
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
          Before the roll, choose one descriptor and one of your ability dice. Swap that die for the one
          that is {{ counted(rules.contests.descriptor_steps, "step") }} better among the dice that your table uses. A
          d{{ every_die() | first }} becomes a d{{ one_better(every_die() | first) }}. A
          d{{ every_die() | last }} is already the best, and stays as it is. Characters on the same side
          each choose their own descriptor.
        reason: >-
          The draft does not say which die gets better, or whether descriptors add up. If they did,
          players would read out their whole list before every roll.
        brief: Before the roll, choose one descriptor and the one die that it improves.
      many_dice:
        title: One die for each ability that the GM accepts
        text: |
          There is no limit to how many abilities you roll at once. But the GM decides which ones really
          help, and should be strict. The site warns you when there are a lot.
        reason: >-
          {% set cheap = every_die()[:2] | last %}Cheap dice add up fast. Against a
          d{{ rules.contests.obstacle_die }}, four d{{ cheap }}s cost {{ 4 * price(cheap) }} points and win
          {{ odds([cheap] * 4).win | percent }} of the time{% if 6 in rules.dice %}. One d6 costs
          {{ price(6) }} and wins {{ odds([6]).win | percent }}{% endif %}. The draft sets no limit.
        brief: There is no limit, but the GM should be strict. Many cheap dice beat one good die.
  the_other_side:
    title: Their dice
    rules:
      opposition:
        title: The GM rolls the opposition
        text: |
          The opposition is whoever or whatever is against you. A character that the GM plays is an NPC,
          and rolls their abilities just as you do. A thing, such as a lock, a cliff or a storm, is an
          obstacle. It has a fixed die: a d{{ rules.contests.obstacle_die }} unless the GM says otherwise.
        brief: The GM rolls an NPC's abilities, or an obstacle's die (usually a d{{ rules.contests.obstacle_die }}).
      advantage:
        title: An advantage is an extra die
        text: |
          An advantage, such as the right tool or a head start, is one more die for the side that has
          it. The GM decides which side gets which dice.
        brief: A side with an advantage rolls one more die. The GM decides which side gets which dice.
    rulings:
      several_dice:
        title: A side's lowest die is its result
        text: |
          However many dice a side rolls, only its lowest counts. The others do not even break ties.
          Characters who help each other are allies, and roll together as one side. An advantage is a d{{ rules.contests.advantage_die }}
          unless the GM picks another die.
        reason: The draft hands out extra dice without saying how to read them, or how big they are.
        brief: Its other dice do not break ties. Allies roll as one side. An advantage is usually a d{{ rules.contests.advantage_die }}.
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
        after: Only the lantern's die was low enough to win. Its light shows them a loose screw in the hinge.
  reading_the_dice:
    title: Who wins
    rules:
      lowest_wins:
        title: The lowest result wins
        text: Every side rolls. The side with the lowest result gets what it wanted.
        brief: Every side rolls, and the lowest gets its way.
      tie:
        title: On a tie, nobody wins
        text: |
          No one who rolled gets their way. Say that you and a thief both grab for a purse, and tie.
          Neither of you gets it: perhaps it falls in the canal.
        brief: No one who rolled gets their way.
      botch:
        title: Botching
        text: |
          Compare your side's lowest number with the opposition's lowest. If yours is
          {{ rules.contests.botch_times }} theirs, you have botched. You lose, and something extra goes
          wrong: perhaps the rope snaps, or the alarm sounds. That extra trouble is the penalty.
        brief: If your lowest number is {{ rules.contests.botch_times }} theirs [or more](ruling:at_least), you botch. Something extra goes wrong.
    rulings:
      at_least:
        title: "{{ rules.contests.botch_times | capitalize }} or more"
        text: |
          If the opposition's lowest number is 3, you botch on {{ 3 * rules.contests.botch_multiple }} and on anything higher.
        reason: If only exactly {{ rules.contests.botch_times }} counted, a bad roll would be a botch and a worse one would not.
        brief: You botch on {{ rules.contests.botch_times }} the opposition's number, and on anything higher.
      more_sides:
        title: Three sides or more
        text: |
          A tie matters only if it is for the lowest result. Two sides that tie for second place have
          simply both lost. To see whether a side botches, compare it with the lowest die of all the
          other sides. NPCs can botch. Obstacles cannot.
        reason: The draft explains ties and botches for two sides only.
        brief: Only a tie for lowest counts. For a botch, compare with the lowest of all the other sides. Obstacles never botch.
    examples:
      three_after_one_purse:
        title: Three hands, one purse
        party: [mara]
        steps:
          - say: >-
              A purse lies in the street. {{ rules.samples.characters.mara.name }} creeps toward it, and
              so does a cutpurse. The guard wants to catch somebody.
            move: roll_contest
            args:
              sides:
                - [{who: mara, abilities: [2]}]
                - [{kind: saved, who: cutpurse, abilities: [0]}]
                - [{kind: saved, who: guard, abilities: [0]}]
            faces: [3, 3, 11]
            expect: A botch for {{ rules.samples.opponents.guard.name }}
          - say: Nobody wants a re-roll.
            move: settle
            expect: nobody gets their way
        after: The purse splits and the coins roll down a drain. The guard, lunging, goes into the horse trough.
    figure: reading
    widget: quick
