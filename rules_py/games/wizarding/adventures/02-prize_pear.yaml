# yaml-language-server: $schema=../../../../site/wizarding/adventure.schema.json
title: The Prize Pear
pitch: All over the school, people are waking up without the one thing that they were good at.
hook: >-
  The best singer in the school wakes up unable to hold a note. The fastest roof-racer trips over
  her own feet. Every few days another talent is gone, and Hugo Strake, who was good at nothing,
  is suddenly good at everything.
truth: >-
  Madam Finch is losing her magic, and an inspector is coming on Prize Day. She has been grafting
  pupils’ name labels onto an old pear tree at the autumn end of her greenhouse. Each label draws
  out a talent, and grows it into a pear. She means to eat the whole crop, and tells herself that
  children grow new talents easily. Hugo has only been stealing windfalls, which last a day. If the
  tree is carried to the spring end, its fruit turns back to blossom and every talent blows home.
solution:
  pears: The lost talents are growing in pears.
  gardener: Madam Finch takes them, with the name labels from her class.
  fading: She is losing her own magic.
  spring: The talents go home if the tree is moved to the spring end of the greenhouse.
clues:
  - text: A pear core in Hugo’s wastebasket is singing, very faintly, in a voice that you know.
    where: In Hugo’s room, or the rubbish.
    shows: [pears]
  - text: The wasps by the greenhouse have started doing long division. They are sticky with juice.
    where: Anywhere outdoors.
    shows: [pears]
  - text: Everyone who lost a talent has a seed pot with its name label missing.
    where: On the class shelf in the greenhouse.
    shows: [gardener]
  - text: >-
      Each victim has a thin green line around one wrist, tied off in a grafting knot. The only
      person who ties it that way taught it to you.
    where: In the infirmary, or by asking a victim.
    shows: [gardener]
  - text: The flowers in Madam Finch’s hat used to turn and look at you. These ones are made of silk.
    where: In any lesson, from close up.
    shows: [fading]
  - text: >-
      A note in Matron’s writing says, “Dear F., there is no tonic for it. It fades, as hair does.
      Tell the Head before the inspector does.”
    where: In the infirmary’s letter tray, or the compost.
    shows: [fading]
  - text: >-
      A page of The Thieving Orchard is marked with a leaf: “What the tree takes in autumn, it
      must give back in spring. Keep it from the warm.”
    where: In the library. Madam Finch borrowed it last.
    shows: [pears, spring]
  - text: >-
      A windfall rolled to the spring end of the greenhouse, and burst into petals. At that moment,
      one boy got his whistling back.
    where: From Hugo, or from the boy.
    shows: [spring]
suspects:
  - text: Hugo Strake has each lost talent, a day or two after it goes.
    truth: He steals fallen pears from behind a locked screen. He does not know whose tree it is, and it wears off.
  - text: The Sandoval twins are selling “Bottled Genius” at a shocking price.
    truth: It is cold tea. They did sell Madam Finch a great deal of twine.
  - text: Dr. Lacuna was seen bending over a victim’s bed at night.
    truth: She was checking for a curse. There is none, and she says that this was done by someone fond of them.
  - text: Madam Finch has been kinder than ever to the victims.
    truth: She has not cast one spell in class all year. She always asks a pupil to show how.
cast:
  - name: Madam Finch
    about: She teaches in the long greenhouse, and calls every pupil after a plant.
    secret: She is stealing the talents, and cannot meet the victims’ eyes.
  - name: Hugo Strake
    about: A first-year from a famous family. He sneers first, in case you were going to.
    secret: He has never been praised before, and cannot bear to stop.
  - name: Pia and Pim Sandoval
    about: Twins who sell sweets. One of them always lies, but they take turns.
    secret: They keep a note of everything that anyone buys.
  - name: Dr. Lacuna
    about: The gentlest person in the school. Everyone is afraid of her.
    secret: She will help at once, if anybody dares to ask.
  - name: Matron Dacey
    about: She can cure anything, and asks no questions until you feel better.
    secret: She knows that Madam Finch is fading, and has promised not to tell.
  - name: Linnet Obi
    about: A third-year whose singing makes the lamps stay up late.
    secret: She is the first victim, and does not know who she is without it.
scenes:
  1:
    - >-
      The term opens with a concert. Linnet Obi sings, and the building leans in so far that the
      balcony tips.
    - >-
      Madam Finch gives each apprentice a plant’s name, a seed pot and a label to sign. Ask what
      comes up.
    - >-
      The greenhouse has spring at one end and autumn at the other. Someone’s seedling makes a run
      for summer.
    - >-
      Ask each player what their apprentice is best at. Then give them a chance to show off, in a
      bad place for it.
    - Hugo Strake fails an easy spell in front of everyone, and picks a fight with whoever saw.
  2:
    - >-
      They are put on the same chore: walking the marrows, which pull.
    - The Sandoval twins offer a free sample. It makes them say each other’s thoughts for an hour.
    - >-
      Linnet has lost her music on the roof, and asks them because they look as if they would not
      tell.
    - Hugo reports them for something that only one of them did. Will the others own up too?
    - They shelter from a hailstorm in the potting shed, with one biscuit and a nest of something.
  3:
    - >-
      An inspector will come on Prize Day. Lessons double, and the Landing with the lowest marks
      will lose its kettle.
    - >-
      Madam Finch asks an apprentice to show the class a hard spell, and does not step in when it
      goes wrong.
    - One of them is falling behind. The twins have next week’s test for sale.
    - Hugo’s father visits, and asks him loudly why he cannot be more like one of the apprentices.
    - They stay up to study in the boiler room. The dragon will help, if they do all the voices.
  4:
    - >-
      Linnet stands up at assembly, opens her mouth, and honks. Some people laugh. What do they
      do?
    - Linnet has packed her trunk and is heading for the way out. She must be talked into staying.
    - Two days later, Hugo sings her solo perfectly. By morning he cannot.
    - The best roof-racer loses her balance in the middle of a race, just above them.
    - Madam Finch brings the victims soup, and asks the apprentices what each of them is best at.
  5:
    - >-
      An apprentice wakes without the thing that they were best at. Their dice stay the same, but
      it feels like a stranger’s work.
    - Pupils start to fail on purpose, to be safe. A mob goes looking for Hugo.
    - Matron says that a talent which is gone past Prize Day is gone for good.
    - Mr. Tallow loses his knack for putting out fires, halfway through a lesson.
    - >-
      Whoever asks the most questions is moved to the top of the class, where everyone can see how
      gifted they are.
  6:
    - >-
      Hugo’s room has been locked by an expert, since he was one yesterday. The core is in the
      wastebasket.
    - The wasps will let them by if they can beat them at sums.
    - The seed pots are guarded at night by the marrows. Count the labels.
    - To see the victims’ wrists and Matron’s letter tray, somebody must be ill enough to get in.
    - >-
      The Thieving Orchard has taken root in the deep stacks, and picks the pockets of anyone who
      reads it.
  7:
    - >-
      They catch Hugo between talents. He will tell about the windfalls if they promise that he
      can keep just one.
    - The twins will open their order book to anyone who can tell whose turn it is to lie.
    - >-
      They must knock on Dr. Lacuna’s door. She gives them cocoa, and tells them to look for
      someone who is sorry.
    - Madam Finch asks them to tea. A vine is choking the teapot, and she cannot make it stop.
    - >-
      Behind the locked screen stands the tree, in a pot on wheels, with a label on every branch.
      She is behind them.
  8:
    - >-
      It is the night before Prize Day, and the greenhouse has grown a mile long. Someone must
      keep the inspector out.
    - >-
      The tree is at the far end of autumn. The brambles will let the others by if one stays to be
      held.
    - They get the pot rolling, and the marrows give chase. Somebody has to throw the stick.
    - >-
      In high summer the wasps want their share, and a pear falls. Whoever catches it must stand
      quite still.
    - >-
      Hugo blocks the path, with a pear in each hand. He will step aside only if someone stays
      with him.
  9:
    - >-
      One apprentice is pushing a tree through the last week of May. It begs, in all its stolen
      voices.
    - >-
      Madam Finch is waiting on the edge of April. She explains, and it is hard not to feel sorry
      for her.
    - >-
      She offers a pear: any talent in the school, for keeps.
    - >-
      She bites into one herself, and for a minute she is the greatest gardener alive. Everything
      green obeys her.
    - There is one yard to go. When the petals have blown home, what do they tell the inspector?
