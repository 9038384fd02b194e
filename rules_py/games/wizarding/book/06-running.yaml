# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: Running the game
intro: |
  As GM you run the school, and you know the answer to its mystery. [The table](page:table) keeps
  count for you, and every new table has a mystery ready in its GM tab.
sections:
  your_part:
    title: Your part
    rules:
      clock:
        title: Keeping count
        text: |
          Scenes make up Chapters, Chapters make up Books, and Books make up a Series. A Session is
          one real evening of play, and it can stop anywhere in the story. You keep the count, and
          the rules tell you when each one is over.
        brief: The GM counts Scenes, Chapters, Books, Series and Sessions.
      mystery:
        title: The mystery
        text: |
          Every Book is built around one mystery at the Institute, and you make it up.

          *Tip:* know what the apprentices will see, who is behind it and why. Add some clues, and a
          few innocent people who look guilty.
        brief: The GM invents a mystery at the Institute for each Book.
      describing:
        title: Describing the world
        text: |
          Tell the players what is happening and what it looks like. You play all the people
          and creatures in the world, except the apprentices.
        brief: The GM describes each Scene, and plays its people and creatures.
      framing:
        title: Starting and ending Scenes
        text: |
          You say when a Scene starts and when it is over, where it happens, and which NPCs are
          there.

          *Tip:* start close to the interesting part.
        brief: The GM starts and stops Scenes, and chooses their place and NPCs.
    rulings:
      correcting:
        title: Correcting the clock
        text: |
          If a Chapter ends before its work is done, or drags on after, change the Chapter or the die
          to fit the story. Tell the players that you are doing it. At the table, the journal notes every correction.
        brief: The GM may change the Chapter or the die to fit the story, and says so.
        reason: Trouble ends Chapters whether or not their goal was met, and the draft gives no way to fix that.
  agreeing_limits:
    title: Agree on your limits
    text: |
      The apprentices are children, and
      [one ending](rule:black_ending) talks a child into something truly awful. Before you begin,
      agree on how awful that may be. Betraying a friend or burning the library is plenty for most
      tables.

      Ask what each player wants left out of the story, and what may happen only out of sight.
      Nobody has to give a reason. Nothing romantic or sexual involves the children, ever.

      Anyone may say “not that” at any time. Then go back a moment and tell it another way. This
      comes before every rule here, even the ones that give a player the last word.
  shape_of_a_book:
    title: The shape of a Book
    rules:
      goals:
        title: Chapter goals
        text: |
          Each Chapter hands you one goal. Take the {{ rules.chapters | length | words }} of them in
          order, and you will have told a whole mystery.
        brief: Each Chapter has a goal for the GM. Take them in order.
    figure: goals
  repeating:
    title: Chapters that repeat
    rules:
      clues_chapter:
        title: The clues Chapter
        text: Play this Chapter again and again, until the group has found enough to act on.
        brief: It repeats until the group has enough clues.
      winnowing_chapter:
        title: The winnowing Chapter
        text: |
          To winnow is to thin out. Play this Chapter again and again, until just one character is
          still in the story. The others might be caught, get lost, or stay to hold a door. Whoever
          drops out may give tokens to those who go on, and so help to decide the ending.
        brief: It repeats until one character is left. Those who drop out may give tokens away.
    rulings:
      repeats:
        title: Which Chapters repeat, and how
        text: |
          {% set clues = rules.number_of("clues") %}{% set winnowing = rules.number_of("winnowing") -%}
          They end on trouble like any other Chapter, and a repeat takes a letter.
          {% if clues %}After Chapter {{ clues }}, you choose whether to play {{ clues }}b, then
          {{ clues }}c, and so on.{% endif %}
          {% if winnowing %}Chapter {{ winnowing }} repeats whenever it ends with more than one
          character left.{% endif %}
          A goal belongs to its whole Chapter, so let it steer every Scene there.
        brief: Both end on trouble. The clues Chapter repeats if the GM chooses. The winnowing repeats while two or more characters are left.
        reason: >-
          The draft’s notes about repeating have the wrong Chapter numbers for the goals that they
          stand beside. The goals show what was meant, so this book follows them.
      gifts:
        title: Leaving, and gifts
        text: |
          A character can leave only in the winnowing Chapter, and the last one cannot leave. As you
          go, give away as many of your tokens as you like, divided any way among those who remain.
          You cannot give more later. Until the next Book you make no rolls and get into no trouble.
        brief: Leave only in the winnowing, giving any tokens as you go. The last one stays.
        reason: >-
          The draft allows gifts without saying how many or when. Tying them to the moment of
          leaving makes each exit a scene.
    examples:
      holding_the_door:
        title: Holding the door
        party: [wren, kip]
        steps:
          - move: correct_clock
            args: {chapter: "{{ rules.number_of('winnowing') }}"}
            hidden: true
          - move: correct_character
            args: {who: wren, tokens: {black: 2}}
            hidden: true
          - move: correct_character
            args: {who: kip, tokens: {white: 3}}
            hidden: true
          - say: >-
              With her tokens, {{ rules.samples.characters.wren.name }}’s ending would be
              {{ leaning({}, {"black": 2}) | lower }}. {{ rules.samples.characters.kip.name }} puts
              their back against the tower door, tells her to run, and
              [gives her all their tokens](ruling:gifts).
            move: leave
            args: {who: kip, gifts: {wren: {white: 3}}}
            expect: goes on alone
        after: >-
          Now her ending would be {{ leaning({}, {"black": 2, "white": 3}) | lower }}.
  last_pages:
    title: The last pages
    text: |
      [The last Chapter’s ending closes the Book](ruling:tokens_last). Record the tokens, think up a
      new mystery, and begin again.
    rulings:
      series_end:
        title: The end of a Series
        text: |
          After any Book, you may declare the Series over. Tell the Book’s ending first, and then
          one more for the Series. It belongs to the same character, and uses all the tokens that they
          held at the end of each Book, added together.
        brief: After any Book, if the GM says so. Add up the acting character’s tokens from all the Books.
        reason: The draft gives a Series an ending, but no length and no way to count its tokens.
  pacing:
    title: Setting the pace
    text: |
      Do not wait for the dice to bring trouble. If you did, a Book would take about
      {{ rounded(chapter_length(1) * rules.chapters | length) }} rolls of one die, or
      {{ rounded(chapter_length(2) * rules.chapters | length) }} rolls of two dice. You set the pace by
      [declaring trouble](ruling:declared_trouble). With one trouble in each Scene, a Chapter is
      {{ rules.dice | length | words }} Scenes long.
    widget: chances
