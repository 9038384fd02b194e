# yaml-language-server: $schema=../../../site/wizarding/samples.schema.json
characters:
  wren:
    name: Wren Okafor
    age: 11
    portrait: >-
      A beekeeper’s daughter with ink on her cuffs. She has read the school rules twice, and
      found the gaps.
    trait_kind: power
    trait: Insects tell her what they have seen, though never in order.
    ability_points: {charm: 1, cleverness: 2, confidence: 1}
    color_points: {green: 2, purple: 1, white: 1}
  tobias:
    name: Tobias Quill
    age: 12
    portrait: >-
      The seventh Quill to attend the Institute, in the sixth one’s coat. He volunteers first and
      asks what for later.
    trait_kind: destiny
    trait: It is foretold that he will open the last door. Nobody knows which door that is.
    ability_points: {constitution: 1, confidence: 3}
    color_points: {purple: 2, silver: 2}
  ines:
    name: Inés Marlowe
    age: 10
    portrait: >-
      The smallest in her year, and already owed a favor by most of it. Her own magic frightens
      her.
    trait_kind: heritage
    trait: Her grandmother was a river, and taps drip when she tells a lie.
    ability_points: {charm: 3, cleverness: 1}
    color_points: {green: 1, purple: 1, silver: 1, white: 1}
  kip:
    name: Kip Haldane
    age: 13
    portrait: >-
      A ferry hand whose letter came three years late. They can carry anything, and are sure that
      the school has made a mistake.
    ability_points: {constitution: 2, confidence: 2}
    color_points: {green: 2, purple: 1, silver: 1}

things:
  wren:
    - She hates to admit that she does not know.
    - She is homesick for the hives.
    - She shows love by correcting people.
  tobias:
    - He is tired of being compared with his sisters.
    - He cannot leave a closed door alone.
    - He takes the blame for his friends.
  ines:
    - She keeps count of every favor.
    - She would sooner talk than cast.
    - She dreads being left out.
  kip:
    - They expect to be sent home.
    - They look after anyone smaller.
    - They hum when they are scared.

mystery:
  title: The Thirteenth Bell
  hook: >-
    At midnight the tower clock strikes thirteen. Each morning after, one more person is missing
    from the Institute, and only the first-years remember that they were ever there.
  truth: >-
    Mr. Pell, the gentle porter, lost his sister Ada fifty years ago in an hour that slipped out
    of the day. He has hung a forbidden bell to open that hour again, and each ringing takes
    someone in. He believes that Ada will come out once it is full. First-years remember because
    their names are not yet dry in the school register. Ada, still eleven, has been holding the
    way open for the others all along. Everyone comes home if the bell is rung from inside.
  clues:
    - text: The register has blank lines in it, and the paper there is cold.
    - text: Fresh rope fibers lie on the tower stairs, with a dusting of peppermint sugar.
    - text: A class photograph from fifty years ago has a gap beside a boy who holds nobody’s hand.
    - text: Someone chalks “stop ringing it” backward on the inside of the mirrors.
    - text: Everyone who vanished had signed for a parcel at the lodge that day.
    - text: The foundry’s ledger shows a bell bought with fifty years of small coins.
  suspects:
    - text: >-
        Professor Vane, who teaches the magic of clocks, prowls the tower at night. She is hunting
        the same bell, and is the next to vanish.
    - text: >-
        Cordelia Ash, the head prefect, has lost two rivals. She spent both midnights in the
        infirmary, secretly nursing a baby gargoyle.
    - text: >-
        The Librarian has torn pages out of the school’s history, but only to hide an embarrassing
        poem.
    - text: >-
        Mr. Pell, the porter, has every key and a bag of peppermints. He once asks after a missing
        pupil by name, which no adult should be able to do.
  plans:
    1: >-
      The way in is through a lost-property office. Mr. Pell hands out keys and peppermints.
      Ask each player what their trunk does when nobody is looking. Then the trunks stampede.
    2: >-
      Cordelia Ash gives them all detention: polishing the gargoyles, who are ticklish, on the
      roof. A cheerful second-year, Barnaby, shows them a forbidden shortcut down.
    3: >-
      Professor Vane sets a test that they pass or fail together: put back an afternoon that she
      has taken apart. Older pupils have hidden one of the pieces.
    4: >-
      The clock strikes thirteen. At breakfast Barnaby’s chair is gone and his own brother has
      never heard of him. They still have his scarf.
    5: >-
      Someone that each apprentice loves goes next. Their own names are drying in the register,
      and one of them forgets Barnaby for a whole morning.
    6: >-
      Let them break into the registry, the tower and the trophy room. Give a clue for every bold
      idea, and go on once they know that the missing are trapped in time.
    7: >-
      Let them tail, trick or accuse each suspect. Every innocent one gives up a small secret and
      points toward the lodge.
    8: >-
      They climb the tower as midnight strikes. A door must be held, a pendulum stopped and a
      prefect led astray, and each needs someone to stay behind.
    9: >-
      Inside the lost hour the rain hangs still and the missing stand like statues. Mr. Pell has
      the rope in his hands, and Ada does not recognize the old man who is begging her to come home.

given_names:
  [Ansel, Bryony, Caspian, Dilys, Emeka, Fenna, Gideon, Hana, Idris, Juniper, Kasimir, Leilani,
   Milo, Nasrin, Orla, Priya, Quentin, Rosalind, Soren, Tamsin, Umar, Vesper, Xiomara, Yuki]
family_names:
  [Abernathy, Bellweather, Castellan, Dunmore, Eze, Farthing, Greaves, Hollyoak, Ishikawa, Jessop,
   Kovac, Larkspur, Mbeki, Nightingale, Oyelaran, Pennywhistle, Rahman, Sorrel, Thistlewood, Voss]
portraits:
  - A lighthouse keeper’s child who has never been in a crowd, and loves it.
  - Expelled from three ordinary schools for things that were not, strictly, possible.
  - A collector of buttons, rumors and other people’s pencils.
  - The quiet twin. The loud one did not get a letter.
  - Raised above a funeral parlor, and very hard to alarm.
  - A scholarship pupil who irons their one shirt every night.
  - Heir to a famous family of wizards, and would much rather bake.
  - Asks one question too many, every time.
  - Arrived with a toad, a trombone and no other luggage.
  - A born ringleader, still looking for a ring.
traits:
  power:
    - Can hear what a room was last used for.
    - Has a shadow that runs small errands.
    - Always knows the way to the nearest lost thing.
  destiny:
    - Will one day be the last head of the Institute.
    - Is fated to save their worst enemy three times.
    - Appears, grown up, in a tapestry woven centuries ago.
  heritage:
    - Is one-eighth dragon, mostly in the temper.
    - Was left by the fair folk in exchange for a teapot.
    - Has a ghost for a father, and fades a little when embarrassed.
