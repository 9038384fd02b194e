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
