# A chapter. The rolls, playbooks, gear and odds get chapters of their own from rules.yaml.
title: How to play
intro: |
  It has been a grey, dry November for eleven years. You are the crew that means to change that.
  One player is the GM, who plays the house and all who guard it.
  [Make a character](page:builder), or [start with a sample party](page:table).
sections:
  playing:
    title: One job
    rules:
      the_job:
        title: The job
        text: |
          The GM rolls the job. Each player writes one opening, and then you start at the door,
          with no more planning. The GM puts one obstacle after another in your way.

          Fill {{ rules.clocks.job }} before {{ rules.clocks.alarm }} fills, and you get to uncork
          the bottle over the city. Each player tells what one person does in that weather.
        brief: Fill {{ rules.clocks.job }} before {{ rules.clocks.alarm }} fills.
      moving:
        title: When to roll
        text: |
          Say how you get past the obstacle, and [make a move](rule:roll_act). The GM names the
          danger. It is safe if you have already dealt with the risk, and dire if someone is
          looking straight at you. Nobody makes two moves in a row.
        brief: Make a move to pass an obstacle. The GM names the danger.
      extra_dice:
        title: Extra dice
        text: |
          Take one for the right gear, one if a friend [helps](rule:roll_help), or one for an
          opening that you use up. You can have two at most.
        brief: The right gear, help or an opening each give a die, up to two.
    oracles: [jobs, obstacles]
    examples:
      the_skylight:
        title: The skylight
        party: [vesna]
        steps:
          - say: Vesna lowers herself toward the cabinet.
            move: make_roll
            args: {who: vesna, roll: act, stat: sneak}
            faces: [1, 2, 3]
          - say: That will not do, so she pushes her luck.
            move: answer_offer
            args: {who: vesna, choice: push}
            faces: [6, 4]
            expect: Smooth
