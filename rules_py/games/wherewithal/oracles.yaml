# yaml-language-server: $schema=../../../site/wherewithal/oracles.schema.json
penalties:
  title: Penalties
  about: >-
    The extra thing that goes wrong for a side that botches. Bend it to fit the scene. It should
    make the next few minutes harder, and never undo a win.
  rows:
    - Something that they were carrying is dropped, just out of reach.
    - A tool, a strap or a weapon breaks. It can be mended, but not here.
    - It makes a tremendous noise. Someone is coming to look.
    - Somebody saw the whole thing, and will remember their face.
    - They twist an ankle. Whatever they next run from or climb has an advantage.
    - It takes far longer than it should. Whoever is after them gets closer.
    - They leave something behind that has their name on it.
    - They end up soaked, stained or stinking, just before they need to look their best.
    - They let slip something that was meant to stay secret.
    - A friend gets the blame, and knows whose fault it really was.
    - The way that they came is now blocked. They will need another way back.
    - They are cut off from the others for the next scene.
    - Something that belongs to a stranger is ruined, and the stranger wants paying.
    - They make a promise in the heat of the moment, and everybody hears it.
    - They look ridiculous. By tomorrow, it will be a nickname.
    - The light goes out, or something gets in their eyes. For a moment, anything could happen.
    - The other side learns their best trick, and has an advantage the next time that they meet.
    - Their money, food or fuel is nearly gone, and they have only just noticed.
    - Someone steps in to help, and will be asking for a favor in return.
    - They offend the one person here whom they were going to need.
ties:
  title: When nobody wins
  about: On a tie, no one gets their way. Here is what might happen instead.
  rows:
    - The thing that they both wanted falls somewhere that neither can reach.
    - Someone else walks off with it while they struggle.
    - A person in charge arrives, and sends everybody home.
    - The floor, the table or the branch gives way under them both.
    - They get halfway, and stick there. It will take a different idea to finish.
    - Each is sure that the other has won, and both back away.
    - It takes so long that the chance has passed.
    - A bigger danger turns up, and suddenly they are on the same side.
obstacles:
  title: Obstacles
  about: Something to put in the way, with dice that suit it.
  columns: {what: Obstacle, dice: It rolls}
  rows:
    - [A door that has swollen shut, d20]
    - [A sleeping animal that lies across the only path, d14]
    - [A crowd that is all going the other way, d12]
    - [A message in terrible handwriting, d12]
    - [A gap that is slightly too wide to jump, d12]
    - [A machine with six levers and no labels, d10]
    - [A trail that is two days old, d10]
    - ["A narrow ledge, in a rising wind", "Ledge d12, Wind d12"]
    - [A room that is filling with smoke, "Smoke d10, Heat d14"]
    - [A maze of passages that all look alike, d8]
    - [A long night with no shelter, "Cold d10, Tiredness d10"]
    - [A lock whose maker was very proud of it, d6]
advantages:
  title: Things to make use of
  about: Put one in a scene. Whichever side thinks of a way to use it gets an advantage.
  rows:
    - A long rope, tied to something that looks solid
    - A uniform that very nearly fits
    - A high place with a view of everything
    - A noisy celebration next door
    - A child who knows every shortcut
    - A heavy cart at the top of a slope
    - A rumor that everyone half believes
    - A lamp that is the only light in the room
    - Yesterday's list of who is expected
    - A basket of food that smells wonderful
    - Thick fog, rolling in
    - Someone who owes one of them a favor
npcs:
  title: NPCs
  about: A person in a hurry, for when the players talk to someone whom you had not planned.
  columns: {who: Who, manner: Manner, wants: Wants, dice: Abilities}
  each_column: true
  rows:
    - [A guard on their first day, Whispers everything, to get home on time, "Keen eyes d10, Arguing d14"]
    - [A trader with too much stock, Laughs in the wrong places, to be paid what they are owed, "Haggling d8, Running d14"]
    - [A retired hero, Never stops eating, to be taken seriously, "Fighting d6, Patience d20"]
    - [A cook who hears everything, Answers with questions, to keep a mistake hidden, "Gossip d8, Lying d12"]
    - [An official with a stamp, Is terribly polite, a quiet life, "Rules d6, Courage d14"]
    - [A lost messenger, Writes it all down, to find a missing friend, "Running d8, Finding the way d14"]
    - [A spoiled heir, Stands much too close, to beat an old rival, "Giving orders d10, Riding d10"]
    - [A healer who has not slept, Apologizes constantly, to leave this place for good, "Noticing d8, Staying calm d12"]
    - [A thief in disguise, Boasts about a cousin, to be asked for advice, "Sneaking d8, Fast talk d10"]
    - [An inventor between disasters, Forgets every name, to protect someone smaller, "Tinkering d8, Ducking d10"]
    - [A performer with no audience, Takes everything literally, to hear some real news, "Charm d8, Brawling d14"]
    - [A child left in charge, Bets on everything, to get back something that was borrowed, "Stubbornness d6, Hiding d10"]
refreshment:
  title: Refreshment scenes
  about: For a player who is not sure how their character rests. Play the scene, and ask the question.
  columns: {scene: The scene, question: Ask the player}
  rows:
    - [Cooking for everyone, "Who taught you this dish?"]
    - [Writing a letter, "What do you leave out of it?"]
    - [Cleaning and mending your things, "Which of them would you never sell?"]
    - [A game played for buttons, "Do you let anyone win?"]
    - [Watching the sky from a roof, "Who else might be looking at it now?"]
    - [A very long wash, "What do you sing?"]
    - [Telling a story by the fire, "Which part of it is true?"]
    - [Looking after an animal, "What do you tell it that you tell nobody else?"]
    - [Practicing one move over and over, "Whose voice do you hear correcting you?"]
    - [A friendly argument about nothing, "What will you never admit?"]
    - [Dancing with strangers, "Who do they think you are?"]
    - [Sleeping until noon, "Where are you in the dream?"]
motives:
  title: Motives
  about: A major and a minor motive, for a new character or an important NPC.
  columns: {major: Major motive, minor: Minor motive}
  each_column: true
  rows:
    - [Find the friend who vanished on the day that we quarreled, Be the first through a door]
    - [Return what my family stole, Get a shy person talking]
    - [Prove that my teacher was right all along, Get something for half its price]
    - [Lead my people to a safe home, Make a bully back down]
    - [Earn back the name that was taken from me, Teach someone a thing that I know]
    - [Finish the journey that my grandmother began, Take a dare]
    - [End the feud between two families that I love, Give away something that I need]
    - [Learn who has been paying my way since I was born, Catch someone in a lie]
    - [Free the person who took my punishment, Add to my collection]
    - [Beat my rival fairly with everyone watching, Be thanked in public]
    - [Undo the harm that my invention did, Make friends with an animal]
    - [Open a place where nobody is turned away, Keep a promise when it is awkward]
