# yaml-language-server: $schema=../../../../site/wizarding/adventure.schema.json
title: Tomorrow’s Paper
pitch: The school newspaper has started to come out a day early, and it is never wrong.
hook: >-
  A second edition of the Daily Murmur slides under every door at dawn, with tomorrow’s date on it.
  Whatever it reports comes true, however hard people try to stop it. At first the news is small.
  Then exams are called off, the calendar is lost, and the Head goes missing.
truth: >-
  Moss has failed the first year on purpose for decades, having no home to go to when school is
  over. This year Moss passed by accident. Moss sweeps the print room, and has stolen the ink with
  which the Head writes her diary a day ahead. Whatever is printed in it must happen. Each story
  is meant to put off Prize Day, and the last will say that tomorrow is canceled. Any story is
  undone if a correction is printed in the same ink, and the correction is true.
solution:
  ink: The stories come true because they are printed in the Head’s ink.
  printer: Moss is printing them.
  staying: Moss wants to stop Prize Day, so as never to move up and leave.
  correction: A true correction, in the same ink, undoes a story.
clues:
  - text: The early paper is printed in violet. It smudges your fingers the day before you touch it.
    where: On any copy.
    shows: [ink]
  - text: >-
      The Head’s diary is written in violet, a day ahead. It stops in mid-sentence, beside a clean
      ring where a bottle stood.
    where: In the Head’s study.
    shows: [ink]
  - text: The early paper calls rooms by names that they have not had for forty years.
    where: By reading it beside an old map, or to the Librarian.
    shows: [printer]
  - text: The print room is swept every night. The broom has violet fingerprints, low down, at a first-year’s height.
    where: In the print room. The chore list says who sweeps.
    shows: [printer, ink]
  - text: Every story has delayed something that must happen before Prize Day.
    where: By laying the papers side by side, as Nell has.
    shows: [staying]
  - text: >-
      The list of who is moving up has one name nearly rubbed out. It is four letters long, and
      its home address is blank.
    where: In the registry.
    shows: [printer, staying]
  - text: >-
      One early paper said that the school cat would be run over by a trolley. The next said, “We
      were wrong. The cat is loved, and is fine.” And now it always was.
    where: In Nell’s files. Only those who read both remember.
    shows: [correction]
  - text: >-
      The ink bottle’s label has come off. It says, “What is written will be. What is truly
      corrected never was.”
    where: Stuck to the press’s roller, or to somebody’s shoe.
    shows: [correction, ink]
suspects:
  - text: Nell Adeyemi edits the Murmur, and has never had so many readers.
    truth: She is furious at being scooped. She would never spell “tomorrow” with a hyphen, as the early paper does.
  - text: The Sandoval twins are winning every bet in the school.
    truth: They just get up early. The paper is already there at five, when only the sweepers are about.
  - text: Dr. Sool, the Head, is the one person who knows tomorrow.
    truth: Without her ink she is stuck in today like everyone else, and is hiding in a cupboard, terrified.
  - text: Moss is always nearby, being helpful.
    truth: Moss wears mittens indoors now, and was crying over the cat before anyone had read the paper.
cast:
  - name: Moss
    about: A first-year for as long as anyone can remember, who shows new pupils where things are.
    secret: Moss prints the early paper, and never meant anyone to be hurt.
  - name: Nell Adeyemi
    about: She edits the Daily Murmur, and will trade any fact for a better one.
    secret: She has kept every early edition, in order.
  - name: Dr. Sool
    about: The Head. She is very small, and answers your question the day before you ask it.
    secret: She has never been surprised before. She meant to offer Moss a job, and a home.
  - name: Pia and Pim Sandoval
    about: Twins who sell sweets. One of them always lies, but they take turns.
    secret: They have seen a small figure with a broom at five in the morning.
  - name: Mr. Tallow
    about: A teacher with no eyebrows, who thinks that every accident is wonderful news.
    secret: He marked the exam in which Moss forgot to get the answers wrong.
scenes:
  1:
    - >-
      Moss meets them in the courtyard with a hand-drawn map. It is forty years old, and the
      building has moved on.
    - >-
      Dr. Sool stops one apprentice, and forgives them for tomorrow. Ask the player what it will
      be.
    - >-
      Nell Adeyemi wants a fact about each of them for the Murmur. What would they hate to see in
      print?
    - In Mr. Tallow’s class, everyone must wake a teaspoon. One wakes up cross.
    - The school cat, Almanac, chooses one of their beds. It is being hunted by a tea trolley.
  2:
    - Nell makes them the paper’s delivery crew. The bundles have to be caught first.
    - The press bites someone’s sleeve, and starts to print it. It takes all of them to pull.
    - >-
      The Murmur gets one of their facts badly wrong. Nell will correct it only for a better
      story.
    - >-
      Moss invites them to a secret den behind the boiler, full of presents from friends who moved
      up and forgot.
    - The thing that the Head forgave comes to pass, and it needs all of them to hide it.
  3:
    - >-
      There is a surprise exam, and those who fail will repeat the year. Moss offers to help them
      study, and knows everything.
    - Mr. Tallow’s exam explodes. In the rush to save a classmate, Moss does a perfect spell.
    - Older pupils are making fun of Moss’s age. Stepping in will cost them.
    - >-
      They are asked what they will do in the holidays. Somebody does not want to answer, and Moss
      leaves the room.
    - >-
      The marks go up. They have scraped through, unless one of them admits to the help that they
      had.
  4:
    - >-
      A paper with tomorrow’s date says that the exam hall will fill with custard. Everyone
      laughs, until tomorrow.
    - >-
      The next one names an apprentice, who will break the great calendar at noon. Let them try
      anything to avoid it.
    - Nell is blamed, and the Murmur is shut down. She asks them to clear her name.
    - >-
      The paper says that the trolley will get Almanac, and it does. A day later the cat is fine,
      and always was.
    - >-
      The twins open a betting shop. A first-year has staked everything on the paper’s being
      wrong.
  5:
    - >-
      The headline is HEAD VANISHES. They have one day to guard her, and she keeps jumping at
      noises.
    - >-
      The paper says that two of the apprentices will quarrel, and never speak again. What is it
      about?
    - June is reported missing. It starts to snow, and letters from home stop coming.
    - The teachers mean to burn the print room. The press is alive, and is howling.
    - >-
      A proof of the last edition blows down the corridor. It says TO-MORROW CANCELED, and the
      rest is blank.
  6:
    - >-
      The Head’s study is still a day ahead. Whatever they knock over in there, they have already
      been blamed for.
    - >-
      The print room is sealed, and the press is frightened. The label is in its teeth, and the
      broom is behind it.
    - Nell’s files were confiscated. They are in the staff room, under a sleeping teacher.
    - >-
      The Librarian knows the old names of the rooms, and will trade them for a name of his own
      for the day.
    - >-
      The list for Prize Day is in the registry, which lets in only those who have a form from the
      registry.
  7:
    - >-
      They accuse Nell, or ask her. She proofreads the early paper aloud in a rage, and finds its
      old-fashioned spelling.
    - >-
      The twins will say what they saw at five in the morning, if the apprentices win one bet
      against the paper.
    - >-
      Someone is sobbing in a cupboard. Dr. Sool must be coaxed out by people who cannot tell her
      what happens next.
    - >-
      Mr. Tallow proudly shows them the one perfect exam of the year, and wonders why its owner
      was sick on hearing.
    - >-
      Moss brings them cocoa, in mittens, and asks if they would not like things to stay just as
      they are.
  8:
    - >-
      The last edition is being set. A special says that the stairs will be a slide, and someone
      must be the anchor.
    - It says that a prefect will catch an apprentice at the corner. It does not say which.
    - >-
      The two who were to quarrel can get past only if one of them stays behind, and lets the
      other have the last word.
    - >-
      Dr. Sool gets as far as the last door, and freezes. She has a letter for Moss, and somebody
      must stay with her.
    - The edges of today are curling up. The print room’s hatch is closing, and has to be held.
  9:
    - The press is running. Outside the window, there is nothing after midnight.
    - >-
      Moss stands on the type case with the bottle, and offers to print anything that the
      apprentice wants.
    - Moss sets a line about the apprentice, and it starts to come true.
    - There is ink for one sentence. It must be set backward, by hand, while the press bucks.
    - >-
      The correction works only if it is true. What can they honestly say about tomorrow, and
      about Moss?
