# yaml-language-server: $schema=../../../site/wherewithal/samples.schema.json
characters:
  mara:
    name: Mara Quill
    concept: A rooftop courier who has never once delivered late
    abilities:
      - {name: Climbing, die: 8}
      - {name: Fast talk, die: 10}
      - {name: Sneaking, die: 10}
      - {name: Knife work, die: 12}
      - {name: Swimming, die: 20}
    descriptors: [Reckless, Light-footed, Streetwise, Stubborn, Quick-witted, Night owl, Loyal]
    major_motive: Buy my brother out of his debt to the Salt Guild.
    minor_motive: Get in somewhere I was told I could not.
  osric:
    name: Osric Vane
    concept: A retired duelist with a bad knee and excellent manners
    abilities:
      - {name: Swordplay, die: 6}
      - {name: Etiquette, die: 10}
      - {name: Reading people, die: 12}
      - {name: Running, die: 20}
    descriptors: [Patient, Courtly, Precise, Unshakable, Old soldier, Well connected, Dry-humored]
    major_motive: Find the student I failed, before she fights the duel that kills her.
    minor_motive: End a quarrel without drawing steel.
  ysolde:
    name: Ysolde Fenn
    concept: A marsh witch who is owed favors by the weather
    abilities:
      - {name: Weather-calling, die: 9, sorcery: true}
      - {name: Herb lore, die: 10}
      - {name: Boats, die: 12}
      - {name: Haggling, die: 12}
    descriptors: [Uncanny, Watchful, Blunt, Marsh-born, Thrifty, Gentle with animals]
    major_motive: Stop the draining of the Great Fen.
    minor_motive: Leave a stranger in my debt.
  tam:
    name: Tam Okoro
    concept: A wandering tinker, built like a barn door
    abilities:
      - {name: Tinkering, die: 8}
      - {name: Brawn, die: 9}
      - {name: Cooking, die: 12}
      - {name: Lying, die: 20}
    descriptors: [Methodical, Big-hearted, Improviser, Tireless, Curious, Well traveled, Honest face]
    major_motive: Finish the flying machine that my mother drew.
    minor_motive: Mend something that everyone else gave up on.

opponents:
  guard:
    name: Gate guard
    about: Cold, underpaid, and an hour from the end of the watch.
    abilities: [{name: Keen eyes, die: 12}, {name: Halberd, die: 10}, {name: Suspicion, die: 14}]
  cutpurse:
    name: Cutpurse
    about: Wants your bag, and will run before fighting for it.
    abilities: [{name: Light fingers, die: 8}, {name: Running, die: 10}, {name: Brawling, die: 14}]
  magistrate:
    name: Magistrate Sool
    about: Has heard every excuse, and collects the good ones.
    abilities: [{name: Seeing through lies, die: 6}, {name: Law, die: 8}]
  captain:
    name: Captain Rook
    about: The Salt Guild's collector. Polite exactly once.
    abilities: [{name: Saber, die: 6}, {name: Menace, die: 8}, {name: Tracking, die: 10}]
  hound:
    name: Fen hound
    about: Never hunts alone. Put two of them on a side.
    abilities: [{name: Scent, die: 8}, {name: Jaws, die: 10}]
  wall:
    name: Garden wall
    about: Easy, if nothing else goes wrong.
    obstacle: true
    abilities: [{die: 20}]
  lock:
    name: Good lock
    about: Made by someone who had met thieves.
    obstacle: true
    abilities: [{die: 8}]
  river:
    name: River in flood
    about: Two dangers at once.
    obstacle: true
    abilities: [{name: Current, die: 10}, {name: Cold, die: 12}]
  vault:
    name: Guild vault
    about: Bring friends, tools and a full pool.
    obstacle: true
    abilities: [{die: 4}]

words:
  given_names: [Anwen, Bram, Cato, Delphine, Edda, Farid, Greta, Hollis, Imara, Joss, Kesi, Lio,
    Marit, Nuno, Oona, Piet, Rhea, Sunil, Tova, Wen]
  family_names: [Ashdown, Brack, Corvin, Dunmore, Ferro, Gale, Harrow, Ibarra, Kestrel, Lark, Moss,
    Nakai, Orlov, Pike, Rowan, Sable, Thorne, Voss]
  concepts:
    - A disgraced officer traveling under a borrowed coat
    - The last apprentice of a trade that nobody needs
    - A smuggler trying hard to go straight
    - An heir who climbed out of the window on the wedding morning
    - A scholar who has read about all of this
    - The only one who came back from the expedition
    - An innkeeper whose inn burned down on Tuesday
    - A pilgrim in no hurry to arrive
  abilities: [Archery, Boats, Brawling, Climbing, Disguise, Fast talk, Haggling, Healing,
    Leadership, Lockpicking, Lore, Music, Reading people, Riding, Sneaking, Swordplay, Tinkering,
    Tracking]
  sorceries: [Fire-shaping, Illusions, Second sight, Weather-calling]
  descriptors: [Blunt, Bookish, Brave, Careful, Charming, Cunning, Curious, Graceful, Improviser,
    Loyal, Methodical, Old soldier, Patient, Quick-witted, Reckless, Ruthless, Streetwise,
    Stubborn, Tireless, Watchful]
  major_motives:
    - Clear my family of a crime that we only partly committed.
    - Find the place on the map that my father burned.
    - Win back the home that was taken from us.
    - Keep the promise I made to a dying enemy.
    - Bring down the person who taught me everything.
    - Make one thing that will outlast me.
  minor_motives:
    - Have the last word with someone important.
    - Learn a secret that is none of my business.
    - Stand up for someone smaller.
    - Win a bet.
    - Make a grim person laugh.
    - Eat something I have never tried.
