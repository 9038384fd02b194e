# yaml-language-server: $schema=../../../site/wizarding/oracles.schema.json
small_mishaps:
  title: Small mishaps
  about: For a spell with one die out of control. It works, and so does this. Read the spell’s two Colors.
  each_column: true
  columns: &colors {green: Green, purple: Purple, silver: Silver, white: White, black: Black}
  rows:
    - - The target sprouts a few leaves.
      - Everything small nearby rolls toward you.
      - It makes a noise like a dropped tray.
      - It also helps someone you dislike.
      - You feel a pinch of it too.
    - - Every pet in earshot comes to watch.
      - The nearest candle burns green and spits.
      - It happens again a minute later.
      - It leaves a glow that will not wash off.
      - It leaves a scorch in the shape of your initials.
    - - The target hiccups moths.
      - A door swaps its hinges to the other side.
      - It starts a moment before you cast it.
      - The target is embarrassingly grateful.
      - Milk turns sour all along the corridor.
    - - You and the target swap eyebrows.
      - It drizzles, on you alone.
      - Your voice echoes until supper.
      - Something that was meant to be broken is mended.
      - Your shadow sulks, and lags behind.
    - - The floorboards remember being trees, and bud.
      - Your shoelaces knot themselves to the furniture.
      - It smells strongly of burnt toast.
      - You are sleepy for the rest of the Scene.
      - Something small that you are fond of cracks.
    - - A spider learns one word, and it is your name.
      - The target turns to face you, wherever you go.
      - Everything that it touched is now left-handed.
      - It hums a lullaby, loudly.
      - The nearest portrait saw, and is shocked.

big_mishaps:
  title: Big mishaps
  about: For a spell with two dice out of control. Someone will have to deal with this. Read the spell’s two Colors.
  each_column: true
  columns: *colors
  rows:
    - - The target grows to twice its size.
      - All the furniture bolts for the door.
      - It will not stop until someone apologizes to it.
      - It helps everyone in the room, ready or not.
      - It bounces, and hits a friend as well.
    - - Ivy fills the room, and it is nosy.
      - The floor turns as soft as porridge.
      - It happens in the room upstairs too.
      - It takes its strength from you, and your legs give way.
      - It goes on hurting after you want it to stop.
    - - The target and a nearby animal swap voices.
      - A thundercloud forms under the ceiling.
      - It runs backward every time a bell rings.
      - It follows the target about, fussing.
      - Every lamp on this floor goes out.
    - - "[[2d6]] frogs arrive, expecting orders."
      - Everything made of metal sticks together.
      - It is catching, and spreads by touch.
      - It decides that the real problem is something else, and fixes that.
      - Your hands are stained black for a week.
    - - Everyone’s hair grows a yard, and tangles.
      - The target wakes up, and has opinions.
      - It writes an account of itself on the wall.
      - Nobody nearby can tell a lie, even a kind one.
      - Something in the cellar feels it, and stirs.
    - - You grow a tail that shows what you feel.
      - Down is now toward the nearest wall.
      - A teacher hears it from three floors away.
      - It unlocks every lock nearby, and some were there for a reason.
      - The target will know you anywhere.

huge_mishaps:
  title: Huge mishaps
  about: For a spell with three or more dice out of control. The whole school will hear of it. Read the spell’s two Colors.
  each_column: true
  columns: *colors
  rows:
    - - A forest comes up through three floors.
      - This room trades places with [[places.place]].
      - It repeats every hour, a little larger.
      - The whole school feels wonderful, and nobody will do any work.
      - It gets loose, and goes hunting by itself.
    - - The target splits into [[1d4+1]] of itself, and they disagree.
      - Winter arrives, indoors only.
      - Everyone who saw it forgets the last ten minutes.
      - It heals an old wound of the building, and a lost wing comes back.
      - A crack runs from here to the roof.
    - - Everyone in the room becomes the animal that they most resemble.
      - The staircases all leave.
      - It tears a hole to last Tuesday.
      - You must help anyone who asks until dawn.
      - It takes something from you as payment, and you do not yet know what.
    - - Every bird for miles moves in.
      - The room comes loose and starts to rise.
      - Your reflection climbs out to see what happened.
      - Something that was locked up for good is forgiven, and let out.
      - The school’s defenses decide that you are an intruder.
    - - You and the target swap bodies until you both sleep.
      - Every statue steps down and joins a queue.
      - Nobody can cast that spell until you undo this one.
      - It grants the target’s dearest wish, word for word.
      - Night falls, and it is not yet lunchtime.
    - - Tonight’s dinner comes back to life.
      - The lake comes in to see you.
      - Your name is spelled out across the sky.
      - It shields the target so well that nothing can reach them, even friends.
      - Whoever is behind the mystery feels it, and takes an interest in you.

troubles:
  title: Troubles
  about: For when an apprentice is in trouble, and you need to know what kind.
  rows:
    - A teacher has been standing there for some time.
    - A friend gets the blame, and knows that it was you.
    - The door shuts behind you, and has no handle on this side.
    - You drop something with your name on it.
    - It works, but a rival saw how, and wants a favor.
    - Something old and valuable is now in [[2d6]] pieces.
    - You are given detention in [[places.place]], tonight.
    - You wake something that was happier asleep.
    - You blurt out a secret that was not yours.
    - The floor gives way, and you land in [[places.place]].
    - A letter about you is already on its way home.
    - The thing that you need most is confiscated.
    - You are split from the others, with the only light.
    - You have made a promise, and the building heard it.
    - Someone smaller copies you, and gets stuck.
    - You are believed, and put in charge.
    - The bell rings, and the corridor fills with witnesses.
    - You hurt the feelings of someone who was about to help.
    - You leave footprints, and they keep walking.
    - Whoever is behind the mystery learns how much you know.

cool_results:
  title: Cool results
  about: For a die that shows its highest face. Roll again for each further one.
  rows:
    - It looks effortless, and the right person was watching.
    - You notice something that you were not looking for. The GM gives a clue.
    - It is done in half the time, and without a sound.
    - A rival is impressed, and hates it.
    - A small creature decides that you are its favorite.
    - The building approves, and opens a short cut.
    - You may bring a friend along with you.
    - You are left with a keepsake that will be useful once.
    - It will last until you want it to stop.
    - By supper, the story has grown and you are famous.
    - A teacher sees, smiles, and looks the other way.
    - You have invented something. What is it called?

places:
  title: Places
  about: For when a Scene needs somewhere to happen.
  columns: {place: Where, detail: What is there}
  rows:
    - [the lost-property office, "Ten thousand umbrellas, roosting."]
    - [the boiler room, "The boiler is a retired dragon, and likes to be read to."]
    - [the long greenhouse, It is a different month at each end.]
    - [the trophy room, Some of the cups are for things that have not happened yet.]
    - [the clock tower, The pendulum swings through a slot in the stairs.]
    - [the deep stacks, Readers go in roped together.]
    - [the boathouse, "The lake is indoors, and nobody has found the far side."]
    - [the kitchens, The spoons work in shifts.]
    - [the roof, The gargoyles gossip about whoever is not there.]
    - [the infirmary, One bed is kept for whoever is about to need it.]
    - [the print room, "The press has a temper, and bites."]
    - [a room that nobody has claimed, It is growing to fit a pupil who has not come yet.]

people:
  title: People
  about: For when you need someone new.
  each_column: true
  columns: {name: Name, who: Who they are, wants: What they want}
  rows:
    - [Agnes Thrupp, A prefect with a new badge, To be taken seriously]
    - [Bao Whitlock, A second-year who sells answers, To get out of a debt]
    - [Silas Crake, A teacher who is filling in, To get through one quiet lesson]
    - [Delphine Oyo, The best pupil in the year, To fail at something safely]
    - [Ember Lark, A ghost who is still waiting for a mark, To have some homework read]
    - [Farid Lisle, A homesick first-year, To send a message tonight]
    - [Edith Gudgeon, An inspector of schools, To find one thing wrong]
    - [Hollis, A gardener made mostly of hedge, To be left alone until spring]
    - [Isaura Penn, A visiting parent, To learn why the letters stopped]
    - [Jory Tack, The captain of the roof-racing team, To find a fifth runner by Friday]

lessons:
  title: Lessons
  about: For a Scene in class. A teacher is supervising, until the twist.
  each_column: true
  columns: {task: The task, twist: The twist}
  rows:
    - [Persuade a bean to grow downward., The teacher is called away.]
    - [Fold a small cloud and put it in a drawer., "You are paired with your rival, and share one mark."]
    - [Mend a teacup so that it forgets the fall., Someone has swapped the labels.]
    - [Borrow five minutes and pay them back., An inspector is sitting at the back.]
    - [Teach a stone to come when it is called., One of the practice pieces is the real thing.]
    - [Hold a flame until it trusts you., The textbook is wrong on purpose.]
    - [Find out what a locked box wants., Whoever comes last must stay behind.]
    - [Walk your shadow around the room., There is one more pupil than there should be.]

mystery_titles:
  title: Mystery titles
  about: For the name of a new Book.
  rows:
    - The [[title_words.first]] [[title_words.second]]

title_words:
  title: Words for titles
  each_column: true
  columns: {first: First word, second: Second word}
  rows:
    - [Whispering, Staircase]
    - [Borrowed, Lantern]
    - [Seventh, Key]
    - [Drowned, Choir]
    - [Backward, Portrait]
    - [Paper, Guest]
    - [Hollow, Prize]
    - [Unfinished, Winter]

mystery_hooks:
  title: Mystery hooks
  about: For what the apprentices see.
  rows:
    - One by one, the pupils’ shadows are going missing.
    - Everyone has the same dream, and each night it gets one room nearer.
    - There is a new teacher, and all the adults say that she has always been here.
    - The Institute is shrinking by a room a day.
    - Spells have started to come true a day before they are cast.
    - The people in the portraits are packing to leave.
    - Letters from home keep coming, but someone else is writing them.
    - Whoever comes top of a class falls asleep, and does not wake.

mystery_culprits:
  title: Mystery culprits
  about: For who is behind it, why, and what would put it right.
  each_column: true
  columns: {who: Who, why: Why, means: With what, cure: It ends if}
  rows:
    - [A much-loved teacher, to undo an old mistake, a confiscated toy, the culprit is forgiven out loud]
    - [A prefect, to protect someone younger, a page cut from the register, the source of the magic is carried out of the school]
    - [A pupil who was expelled, to be noticed at last, a key that fits yesterday, the spell is cast again backward]
    - [The Institute itself, to keep anyone from leaving, a room that is on no map, someone freely takes the culprit’s place]
    - [A famous visitor, to hide an old lie, a mirror with a crack in it, the truth is told at assembly]
    - [One of the kitchen staff, to keep a promise to a monster, a recipe in a dead language, what was taken is given back]

mystery_truths:
  title: Mystery truths
  about: For what is really going on. Give each of its four parts two clues.
  rows:
    - >-
      [[mystery_culprits.who]] is behind it, and wants [[mystery_culprits.why]]. The magic comes from
      [[mystery_culprits.means]]. It will all end if [[mystery_culprits.cure]].

mystery_clues:
  title: Mystery clues
  about: For the shape of a clue. You decide what it shows.
  rows:
    - A library book, years overdue, with one page worn soft.
    - A smell that lingers in [[places.place]].
    - Half of a letter, used as a bookmark.
    - A gargoyle saw something, and wants paying in gossip.
    - A name has been scraped off a trophy.
    - Footprints that go into [[places.place]], and do not come out.
    - A skipping rhyme that the youngest pupils all know.
    - An order for far too much of something ordinary.
    - Someone knows a thing that they were never told.
    - An old photograph, in which one face has not changed.
    - One person is never affected, and always carries the same thing.
    - It happened once before, and the school paper reported how it stopped.

mystery_suspects:
  title: Innocent suspects
  about: For someone who looks guilty, and is not.
  rows:
    - "[[people.name]] creeps out every night, but only to feed a forbidden pet."
    - "[[people.name]] lied about where they were, to hide a surprise party."
    - "[[people.name]] has gained the most, and is terrified of how that looks."
    - "[[people.name]] owns the right tools, which were stolen last week."
    - "[[people.name]] made a threat in public, and has been too ashamed to take it back."
    - "[[people.name]] is always first on the scene, and is only following the same clues."
    - "[[people.name]] has confessed, to cover for a friend who is innocent too."
    - "[[people.name]] burned some papers. They were love poems."
