# yaml-language-server: $schema=../../../../site/wherewithal/adventure.schema.json
title: Dry by Morning
pitch: >-
  At dawn, the Salt Guild starts the pump that will drain the Great Fen. Four travelers have one
  night to stop it. A first evening for the ready-made characters, which teaches the rules as it goes.

counters:
  coins: {name: Coins (hours to spare), start: 3}

opponents:
  pike:
    name: Old Pike
    about: Owns the only boat that the Guild has not chained up. Wants to keep it.
    abilities: [{name: Stubbornness, die: 12}, {name: Haggling, die: 10}]
  shed:
    name: Boathouse padlock
    about: Mostly rust.
    obstacle: true
    abilities: [{die: 14}]
  sisters:
    name: The Teasel sisters
    about: Eel catchers. Each wants the other to say sorry first.
    abilities: [{name: Holding a grudge, die: 10}]
  winch:
    name: Jammed sluice
    about: Three smiths have given up on it.
    obstacle: true
    abilities: [{die: 10}]
  fever:
    name: Marsh fever
    about: It has had two days' start.
    obstacle: true
    abilities: [{die: 12}]
  tower:
    name: Tower wall
    about: Wet brick, and a sail that sweeps past every few breaths.
    obstacle: true
    abilities: [{name: Brick, die: 10}, {name: Sails, die: 12}]
  wind:
    name: The dawn wind
    about: Blowing the wrong way, over a machine that has never flown.
    obstacle: true
    abilities: [{name: Gusts, die: 8}, {name: Weight, die: 10}]
  linnet:
    name: Linnet Marl
    about: Osric's old student. Wants to matter. Drops her guard when she is angry.
    abilities: [{name: Swordplay, die: 9}, {name: Pride, die: 8}]
  grice:
    name: Guildmaster Grice
    about: Wants the Fen dry and the ceremony over by breakfast. Never raises his voice.
    abilities: [{name: Twisting words, die: 6}, {name: Bribery, die: 8}]

contests:
  boat:
    title: 1. Talking Pike round
    scene: the_inn
    stakes: Will Old Pike lend his boat?
    against: [{who: pike, abilities: [Stubbornness]}]
  padlock:
    title: 1. Taking the boat
    scene: the_inn
    stakes: Can you get the boat out without being heard?
    against: [{who: shed}]
  crossing:
    title: 2. The river
    scene: the_river
    stakes: Do you land where you meant to?
    against: [{who: river}]
  hounds:
    title: 2. The hounds
    scene: the_river
    stakes: Can you shake off whatever is following you?
    against: [{who: hound, abilities: [Scent]}, {who: hound, abilities: [Scent]}]
  quarrel:
    title: 3. The quarrel
    scene: the_hut
    stakes: Will the sisters make peace?
    against: [{who: sisters}]
  sluice:
    title: 3. The sluice
    scene: the_hut
    stakes: Can the sluice be made to open?
    against: [{who: winch}]
  sickbed:
    title: 3. The sick man
    scene: the_hut
    stakes: Will the fever break tonight?
    against: [{who: fever}]
  gate:
    title: 4. In by the gate
    scene: the_tower
    stakes: Will the guard let you through?
    against: [{who: guard, abilities: [Keen eyes, Suspicion]}]
  wall:
    title: 4. In by the window
    scene: the_tower
    stakes: Can you reach the window unseen?
    against: [{who: tower}]
  strongbox:
    title: 4. The strongbox
    scene: the_tower
    stakes: Does it open before anyone comes?
    against: [{who: lock}]
  flight:
    title: 5. Back by air
    scene: the_way_back
    stakes: Does it fly?
    against: [{who: wind}]
  chase:
    title: 5. Back by water
    scene: the_way_back
    stakes: Do you reach the town ahead of the hunt?
    against: [{who: river}, {who: hound, abilities: [Scent]}]
  student:
    title: 6. The champion
    scene: the_quay
    stakes: Will she put down her sword and listen?
    against: [{who: linnet, abilities: [Pride]}]
  duel:
    title: 6. The duel
    scene: the_quay
    stakes: Who is left holding a sword?
    against: [{who: captain, abilities: [Saber]}]
  hearing:
    title: 6. The hearing
    scene: the_quay
    stakes: Whom does the magistrate believe?
    against: [{who: grice, abilities: [Twisting words]}]

intro: |
  This adventure takes about three hours, with a GM and two to four players.
  Nobody needs to know the rules: each scene teaches one
  thing, and says what to tell the players.

  To get ready, read it once. Then open [the table](page:table) and tap **Start with a sample party**.
  You can read each scene there, with its contests ready. Tap **Set up**, and put in whichever
  characters are acting.
sections:
  what_is_going_on:
    title: What is going on
    text: |
      The Salt Guild has built a wind pump in a tall tower, out in the Great Fen. At dawn it will
      start to drain the Fen, and three hundred people will lose their homes.

      The Guild has no right to do it. An old **charter** gives the Fen to those who live there, free
      of any toll, forever. {{ adventure.opponents.grice.name }} says that the charter was lost. In
      fact he keeps it in a strongbox at the top of the tower. He dare not burn it, because its other
      side holds the Guild's own right to sell salt.

      With no charter to show, the fen folk have one hope left in law: a duel. Their champion will
      fight {{ rules.samples.opponents.captain.name }} at dawn, on the town quay, in front of
      {{ rules.samples.opponents.magistrate.name }}. She will lose.

      **The characters must fetch the charter from the tower, and get it to the quay by dawn.** Each
      has a reason of their own, though only Mara and Ysolde know it at the start.

      - **Mara's** brother Pell is a clerk in the tower, working off a debt. The debt is all unpaid
        tolls. If the charter is read out, he owes nothing.
      - **Ysolde** was born in the Fen, and means to save it.
      - **Osric** has been looking for his old student, {{ adventure.opponents.linnet.name }}. She is the
        fen folk's champion.
      - **Tam** has his mother's drawings for a flying machine, all but the last page. The Guild
        bought that page, and built the pump's sails from it.

      With fewer than four players, make sure that someone plays Mara. The spare characters stay at the
      inn, and you can leave out their parts.
  keeping_time:
    title: Keeping time
    text: |
      Put {{ adventure.counters.coins.start | words }} coins on the table, or use the counter that
      loads with this adventure. They are the **hours to spare** before dawn.

      A lost contest never stops this story. When the characters lose or tie, they do not get what
      they rolled for, and the scene says what happens instead. Often it costs a coin. Once the coins
      are gone, they are simply late, and scene 6 says what that means.

      When a side botches, add a penalty as well. Each scene suggests one, or you can roll here.
    oracles: [penalties]
  the_inn:
    title: "Scene 1: The Drowned Duck"
    text: |
      > It is dusk, and raining. The four of you share a table at the Drowned Duck, because it is the
      > only one that the roof does not drip on. Far across the river stands the Salt Guild's new
      > tower. Tomorrow its pump will start to drain the Great Fen. Then Mara cuts into her eel pie,
      > and finds a note.
      >
      > *Mara. The Fen charter is NOT lost. It is in the strongbox at the top of the tower. Get it to
      > the magistrate on the quay by dawn, and the Guild cannot touch the Fen, or me. They say that
      > you could never get in here. Love, Pell.*

      Have each player read out their character's name and two motives. Then let them ask around.
      Anyone at the inn can tell them these things:

      - The fen folk's champion is a young stranger who fights left-handed, and salutes twice. Osric
        taught her that salute. Nobody knows where she is spending the night.
      - The pump's sails are an odd shape, like a swift's wings. Tam has seen that shape before.
      - The Guild has chained up every boat but one. It belongs to {{ adventure.opponents.pike.name }},
        who is sitting by the fire.

      **Teach the contest.** Ask who deals with Pike, and how. Say: “Pick the ability that fits. Small
      dice are good, because the lowest roll wins. If one of your descriptors fits, your die gets
      better.” Let one character roll, and leave re-rolls for the next scene.

      - **Talking him round** is against {{ opposition(adventure, adventure.contests.boat) }}. On a win,
        he lends the boat and his good lantern. Otherwise he lends only the boat, after the whole story
        of his life: take a coin.
      - **Taking the boat** is against the {{ opposition(adventure, adventure.contests.padlock) }}. On a
        win, they are away unseen. Otherwise Pike catches them, and it is the story of his life again.

      *On a botch,* a Guild spy by the door hears where they are going, and slips out. The guard in
      scene 4 has an advantage.
  the_river:
    title: "Scene 2: The river"
    text: |
      > The river is brown, fast and twice as wide as it should be. A whole tree goes past, with a hen
      > on it.

      **Teach allies.** Ask what each character does to help. Everyone with a good answer rolls one
      ability, all on one side, and only the lowest die counts. Pike's lantern is an advantage. They
      roll against the {{ opposition(adventure, adventure.contests.crossing) }}.

      **Teach re-rolls** as soon as they are losing. Say: “You each have {{ rules.pool.start }}
      {{ rules.pool }}. Spend {{ rules.contests.reroll_cost }} to re-roll {{ "a die of yours" if rules.options.rerolls.default_choice == "own" else "any die, even mine" }}. You will get
      chances to earn it back.” Ask what the extra effort looks like. Settle when everyone passes.

      If they do not win, they are swept a mile downstream: take a coin. *On a botch,* the boat
      loses an oar, and the river has an advantage if they come back this way.

      > You drag the boat into the reeds. Somewhere behind you, a hound begins to bay. Another answers.

      The Guild lets two hounds run loose at night. Ask for **one** character to lead them off, hide
      the trail or make friends with them. {% set scent = rules.samples.opponents.hound.abilities[0].die %}The roll is against
      both hounds, with a d{{ scent }} each. It is meant to be hard: a d10 wins only
      {{ odds([10], [scent, scent]).win | percent }} of the time.
      The others can spend their own points to help.

      If they do not win, they sit in a willow until the hounds get bored: take a coin. *On a botch,* a
      hound makes off with somebody's boot. Point out that the boot stays lost, even if a re-roll wins
      the contest.
  the_hut:
    title: "Scene 3: The hut"
    text: |
      > A hut stands on stilts, with a light in the window and a smell of soup. Inside, two old women
      > are shouting at each other. A man lies shivering by the stove.

      **Teach motives.** Have everyone read their minor motive again. Say: “When you do that, you gain
      {{ rules.pool.minor_motive }}.” Then describe these three troubles, and let the players work out
      whose is whose. They all happen at once, and losing costs no coin.

      - **The quarrel,** for Osric. Dot and Marigold Teasel each blame the other for breaking the sluice
        gate. They have been at it since spring. Making peace is against
        {{ opposition(adventure, adventure.contests.quarrel) }}. If they make up, they lend their Guild
        delivery aprons, which are an advantage at the tower's gate.
      - **The sluice,** for Tam. Nobody broke it: a Guild survey peg is stuck in the gears. Mending it is
        against the {{ opposition(adventure, adventure.contests.sluice) }}. Open, it makes a shortcut:
        give back a coin.
      - **The sick man,** for Ysolde. He is a Guild surveyor named Crake, whom the sisters pulled out of
        a ditch. Curing him is against the {{ opposition(adventure, adventure.contests.sickbed) }}. If he
        wakes, he is ashamed, and in her debt. He knows that the charter is real, and will follow them
        to the quay to say so.

      A win meets that character's minor motive. Mara's turn comes next, and the sisters make sure of
      it: “Nobody gets into that tower, dear. Certainly not you.” *On a botch,* the soup goes over.

      **Teach refreshment.** While the boots dry, ask each player what their character does to feel like
      themselves again. That is a refreshment scene. One each is free, and another round costs a coin.
    oracles: [refreshment]
  the_tower:
    title: "Scene 4: The tower"
    text: |
      > The tower stands alone on an island of mud. Four huge sails turn slowly, not yet joined to the
      > pump. There is one gate, with one guard. There is one lit window, right at the top.

      Let the players make a plan, and say yes to it. Here are two likely ones. For anything else, use
      an ordinary d{{ rules.contests.obstacle_die }} obstacle.

      - **By the gate,** against the {{ opposition(adventure, adventure.contests.gate) }}. He is expecting
        eels for tomorrow's feast.
      - **By the window,** against the {{ opposition(adventure, adventure.contests.wall) }}. One climber
        can let down a rope for the rest.

      If they do not win, they are caught and locked in the coal cellar until Pell can steal the key:
      take a coin. If Mara gets in by her own efforts, she meets her minor motive.

      > The top room is all desks and ledgers. A thin young man with inky cuffs jumps up. “You got the
      > pie!” Behind him is an iron box. Above it, in a frame, hangs one page of a drawing. A spare pair
      > of sails leans against the wall.

      The page is the last of Tam's mother's plans. It shows how the wings join on. The box has a
      {{ opposition(adventure, adventure.contests.strongbox) }}. If they do not win, they must saw through
      the hinges: take a coin. *On a botch,* the charter tears in two, and Grice has an advantage at the
      hearing.

      However the box opens, a wire inside it rings a bell downstairs. Boots start up the steps.
  the_way_back:
    title: "Scene 5: The way back"
    text: |
      > From the window you can see the whole Fen, and the lamps of the town beyond the river. The
      > sky behind them is turning gray.

      Pell bars the door, and asks what the plan is. He is coming too.

      - **By air.** With the page, the spare sails and a desk, Tam can finish the machine before the door
        gives way. Everyone can help: Ysolde might call up a better wind. They roll against
        {{ opposition(adventure, adventure.contests.flight) }}. On a win it flies: give back a coin, and
        **Tam meets his major motive**. Otherwise it glides as far as the middle of the river: take a coin.
      - **By water.** They slide down a sail and run for the boat. They roll against the
        {{ opposition(adventure, adventure.contests.chase) }}. If they do not win, take a coin.

      Before the roll, remind them that a major motive raises a pool to {{ rules.pool.major_motive }},
      however low it was. This is the time to spend. *On a botch,* they land in the fish market, and
      must face the magistrate smelling of it.
  the_quay:
    title: "Scene 6: The quay"
    text: |
      > The whole town is on the quay. The magistrate sits under an umbrella. Beside her, Guildmaster
      > Grice holds the flag that will signal the pump to start. In a ring of chalk, Captain Rook is
      > taking off her coat. Facing her is a young woman with a sword in her left hand.

      **If a coin is left,** the duel has not begun. The magistrate will look at the charter only if
      Linnet takes back her challenge, and Linnet does not want rescuing, least of all by Osric. He once
      told her that she would never be good enough. Ask his player what he says now. It is against
      {{ opposition(adventure, adventure.contests.student) }}, and a real apology is an advantage. If she
      will not listen, the duel begins.

      **If no coin is left,** or the duel begins, someone must stop it. Set up a contest against
      {{ opposition(adventure, adventure.contests.duel) }}, then add a third side for Linnet's Swordplay.
      If the characters win, Rook is disarmed or stands down. If Linnet wins, she astonishes everyone.
      On a tie, both swords go into the harbor. If Rook wins, Linnet is badly hurt, but will live, and
      Grice has an advantage at the hearing.

      If Linnet walks away unhurt, **Osric meets his major motive**.

      > “A charter,” says the magistrate. “Found in the night, by burglars. Guildmaster?”
      >
      > “A forgery, I am afraid,” says Grice. “And rather a damp one.”

      Let everyone say their piece. The last contest is against
      {{ opposition(adventure, adventure.contests.hearing) }}. Crake's word is an advantage. So is asking
      Grice whether the Guild's right to sell salt, on the back, is a forgery too. Pell points out the
      back of the page if nobody has looked.

      - **On a win,** the magistrate reads the charter aloud. The flag never falls, and the tolls are
        struck from the books. **Ysolde and Mara meet their major motives.**
      - **On a tie,** she will neither let the pump start nor accept the charter, until a judge in the
        capital has seen it. Somebody has to carry it there.
      - **On a loss,** the pump starts. But a fen takes a month to drain, and the characters know a
        great deal about that tower.
  afterward:
    title: Afterward
    text: |
      Ask each player for one picture of their character, later that morning. Anyone who met a major
      motive will need a new one. Show them the **Develop** tab too: a character with saved points may
      have learned something tonight.

      For another evening: Grice wants his page back, Rook is out of work and knows where the Guild
      keeps its money, and a queen has heard that somebody flew.
    oracles: [motives]
  who_is_who:
    title: Who is who
    text: |
      The river, the hounds, the guard, the lock and Captain Rook are
      [among those that every table has](rule:choosing_opposition).
    figure: cast
