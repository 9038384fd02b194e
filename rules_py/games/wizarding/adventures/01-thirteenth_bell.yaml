# yaml-language-server: $schema=../../../../site/wizarding/adventure.schema.json
title: The Thirteenth Bell
pitch: The tower clock has started to strike thirteen, and nobody but the first-years seems to mind.
hook: >-
  At midnight the tower clock strikes thirteen. Each morning after, one more person is missing
  from the Institute, and only the first-years remember that they were ever there.
truth: >-
  Mr. Pell, the gentle porter, lost his sister Ada fifty years ago in an hour that slipped out
  of the day. He has hung a forbidden bell to open that hour again, and each ringing takes
  someone in. He believes that Ada will come out once it is full. First-years remember because
  their names are not yet dry in the school register. Ada, still eleven, has been holding the
  way open for the others all along. Everyone comes home if the bell is rung from inside.
solution:
  lost_hour: The missing are alive, and trapped in a lost hour.
  porter: Mr. Pell is ringing the bell.
  sister: He wants his sister back.
  from_inside: Everyone comes home if the bell is rung from inside the hour.
clues:
  - text: The register has blank lines in it. The paper there is cold, and ticks like a watch.
    where: In the registry.
    shows: [lost_hour]
  - text: Fresh rope fibers lie on the tower stairs, with a dusting of peppermint sugar.
    where: In the tower.
    shows: [porter]
  - text: A class photograph from fifty years ago has a gap beside a boy, “A. Pell’s brother”.
    where: In the trophy room.
    shows: [sister]
  - text: >-
      Someone chalks backward on the inside of the mirrors: “It is always midnight here. Tell my
      brother that he is ringing it from the wrong side.”
    where: In any washroom, after dark.
    shows: [lost_hour, sister, from_inside]
  - text: Everyone who vanished had signed for a parcel at the lodge that day.
    where: In the parcel book.
    shows: [porter]
  - text: >-
      The foundry’s ledger shows a bell bought with fifty years of small coins. Its rim was to read
      “Rung without, I call them in. Rung within, I let them out.”
    where: In the library.
    shows: [porter, from_inside]
suspects:
  - text: Professor Vane, who teaches the magic of clocks, prowls the tower at night.
    truth: She is hunting the same bell, and is the next to vanish.
  - text: Cordelia Ash, the head prefect, has lost two rivals.
    truth: She spent both midnights in the infirmary, secretly nursing a baby gargoyle.
  - text: The Librarian has torn pages out of the school’s history.
    truth: It was only to hide an embarrassing poem.
  - text: Mr. Pell, the porter, has every key and a bag of peppermints.
    truth: He once asks after a missing pupil by name, which no adult should be able to do.
cast:
  - name: Mr. Pell
    about: The porter. He has every key, and a peppermint for anyone who looks homesick.
    secret: He rings the bell.
  - name: Professor Vane
    about: She teaches the magic of clocks, and is never late.
    secret: She knows that there is one bell too many.
  - name: Cordelia Ash
    about: The head prefect, who hands out detentions like birthday cards.
    secret: She is hiding a baby gargoyle.
  - name: Barnaby
    about: A cheerful second-year who knows every shortcut.
    secret: He is the first to vanish.
scenes:
  1:
    - The way in is through a lost-property office. Mr. Pell hands out keys and peppermints.
    - Ask each player what their trunk does when nobody is looking. Then the trunks stampede.
  2:
    - "Cordelia Ash gives them all detention: polishing the gargoyles, who are ticklish, on the roof."
    - A cheerful second-year, Barnaby, shows them a forbidden shortcut down.
  3:
    - >-
      Professor Vane sets a test that they pass or fail together: put back an afternoon that she
      has taken apart. Older pupils have hidden one of the pieces.
  4:
    - >-
      The clock strikes thirteen. At breakfast Barnaby’s chair is gone and his own brother has
      never heard of him. They still have his scarf.
  5:
    - Someone that each apprentice loves goes next.
    - Their own names are drying in the register, and one of them forgets Barnaby for a whole morning.
  6:
    - >-
      Let them break into the registry, the tower and the trophy room. Give a clue for every bold
      idea, and go on once they know that the missing are trapped in time.
  7:
    - >-
      Let them tail, trick or accuse each suspect. Every innocent one gives up a small secret and
      points toward the lodge.
  8:
    - >-
      They climb the tower as midnight strikes. A door must be held, a pendulum stopped and a
      prefect led astray, and each needs someone to stay behind.
  9:
    - >-
      Inside the lost hour the rain hangs still and the missing stand like statues. Mr. Pell has
      the rope in his hands, and Ada does not recognize the old man who is begging her to come home.
