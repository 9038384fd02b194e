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
  - text: A class photograph from fifty years ago has a gap beside a boy labeled “Ada Pell’s twin”.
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
  - name: Barnaby Fitch
    about: A cheerful second-year who knows every short cut.
    secret: He is the first to vanish.
  - name: The Librarian
    about: He gave up his name to pay a fine, and would prefer the books to stay where they are.
    secret: He wrote a dreadful poem about the day that a girl went missing.
scenes:
  1:
    - The way in is through a lost-property office. Mr. Pell hands out keys and peppermints.
    - Ask each player what their trunk does when nobody is looking. Then the trunks stampede.
    - >-
      At First Ink they sign the register. The ink stays wet, and will until summer. Someone
      smudges it.
    - >-
      Each finds the room that the building grew for them. What is in it, and who else wants that
      room?
    - >-
      At the welcome supper, Cordelia Ash reads out the three rules. A pudding dares them to break
      one.
  2:
    - >-
      Cordelia gives them all detention: polishing the gargoyles, who are ticklish, on the roof.
    - >-
      The ladder wanders off. A cheerful second-year, Barnaby, shows them a forbidden short cut
      down.
    - The short cut comes out in the kitchens, in the middle of the spoons’ night shift.
    - >-
      Barnaby lends his scarf to whoever is coldest, and asks for help in getting his toad back
      from a prefect.
    - >-
      They are locked out of their Landing. Mr. Pell finds them, and asks who should take the
      blame.
  3:
    - >-
      Professor Vane sets a test that they pass or fail together: put back an afternoon that she
      has taken apart.
    - Older pupils have hidden one of the pieces, and want something embarrassing in return.
    - >-
      Everyone gets a letter from home but one. Mr. Pell sits with them, and says that he knows
      about waiting.
    - >-
      They are picked last for roof-racing, as a team. The course goes past the clock tower, which
      has one bell too many.
    - >-
      The afternoon is back together, with a minute left over. Professor Vane wants to know who
      kept it.
  4:
    - >-
      The clock strikes thirteen. At breakfast Barnaby’s chair is gone, and his own brother has
      never heard of him.
    - They still have his scarf. A teacher tries to hand it in as lost property.
    - Barnaby’s room is a blank wall. Something behind it is ticking.
    - They tell an adult, and are sent to the infirmary for a cure for imaginary friends.
    - >-
      They sit up to count the strokes. On the thirteenth the rain stops in midair, and a prefect
      is gone.
  5:
    - Someone that an apprentice loves goes next. Play their last ordinary talk first.
    - >-
      Their own names are drying in the register, and one of them forgets Barnaby for a whole
      morning.
    - >-
      Cordelia’s second rival vanishes. She puts the Landing under guard, without knowing why she
      is afraid.
    - A class has shrunk to four, and the teacher thinks that it always was. Who will say so?
    - >-
      A card comes for one of them: a parcel is waiting at the lodge, and must be signed for.
  6:
    - In the registry, the register sleeps with one eye open. Its blank lines are cold.
    - >-
      The tower stairs are forbidden, and the pendulum swings through them. The rope fibers are at
      the top.
    - >-
      The cups in the trophy room ring out if anyone fibs. The old photograph hangs behind the
      largest.
    - >-
      After dark, chalk squeaks inside a washroom mirror. The writer can answer one question
      before she is pulled away.
    - >-
      The foundry’s ledger is in the deep stacks, where readers go roped together. The Librarian
      has the rope.
  7:
    - >-
      They tail Professor Vane up the tower. She tells them that the bell is rung by hand, and
      then it strikes.
    - >-
      They corner Cordelia, and the baby gargoyle gets loose. If they help, she says who has the
      only tower key.
    - The Librarian’s torn pages are in his hat. His poem names the girl who went missing.
    - Someone must keep Mr. Pell talking while the others read the parcel book.
    - >-
      Mr. Pell asks kindly whether there is any news of Barnaby. Then he sees what he has done,
      and locks the lodge.
  8:
    - >-
      It is ten to midnight, and the building is shuffling its corridors in fright. One door must
      be held open.
    - A prefect stands at the foot of the tower. Someone must lead her away.
    - The pendulum will stop only while somebody hangs on to it.
    - >-
      An apprentice’s name dries. They have one minute to say what matters before they forget why
      they came.
    - The hour opens like a crack in the air. It is wide enough for one.
  9:
    - >-
      Inside the lost hour the rain hangs still, and the missing stand like statues. It is
      tempting to rest.
    - >-
      Ada, still eleven, is holding the way open with both hands. She cannot reach the bell
      without letting go.
    - >-
      Mr. Pell steps in after them. Ada does not recognize the old man who is begging her to come
      home.
    - >-
      He has the rope, and believes that one more name will do it. He is ready to give his own, or
      theirs.
    - >-
      The bell must be rung from inside as the hour falls in. Afterward, who remembers, and what
      becomes of Mr. Pell?
