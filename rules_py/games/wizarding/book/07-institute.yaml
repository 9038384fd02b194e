# yaml-language-server: $schema=../../../../site/wizarding/chapter.schema.json
title: The Institute
intro: |
  The rules give the Institute a name and leave the rest to you. Here is one way to imagine it.
  This book’s [adventures](page:adventures) happen here. Nothing on this page is a secret, so players
  may read it. Change whatever you like.
sections:
  the_building:
    title: The building
    text: |
      Go to the lost-property office of any large railway station, and say that you have lost your
      way. If your name is in the register, the clerk lifts the counter. Behind the last shelf of
      umbrellas is a wet courtyard, and all around it stands the Institute.

      It began as one cottage. Since then it has grown a room for every pupil who ever came, and
      it has never thrown one away. Your own room was ready before you were born. It is exactly
      the right size, and has something in it that you will not understand for years.

      The building is alive, in the way that a hedge is. It cannot speak, but it has moods. It
      shortens corridors for people it likes, and it never forgets a slammed door. There is a lake
      in the basement and a retired dragon in the boiler room. Nobody has counted the towers twice
      and got the same answer.
    oracles: [places]
  school_days:
    title: A day, and a year
    text: |
      Pupils live on **Landings**, a dozen to each, with a prefect and a kettle. The apprentices
      share the Ninth Landing, which is the coldest and has the best view.

      Mornings are for lessons, where a teacher watches and
      [magic behaves itself](rule:supervised_magic). Afternoons are for chores and for roof-racing,
      which is just what it sounds like. After supper the lamps go to sleep one by one, and
      anyone still in the corridors has to find their way back by feel.

      The year has three great days. At **First Ink**, in autumn, new pupils sign the register. On
      **Long Night** everyone stays up to keep the building company. At **Prize Day**, in summer,
      the Head reads out who is moving up.

      Only three rules are painted over the door:

      1. No magic without a teacher.
      2. No one on the stairs after midnight.
      3. If a door was not there yesterday, knock.
    oracles: [lessons]
  the_staff:
    title: The staff
    text: |
      - **Dr. Sool,** the Head, is very small and lives one day ahead of everyone else. She answers
        your question the day before you ask it. *“You will be sorry about the window. I accept.”*
      - **Professor Vane** teaches the magic of clocks, and is never late. She is strict because
        she once saw what happens otherwise. *“Again, and this time on purpose.”*
      - **Madam Finch** teaches {{ rules.colors.green.magic }} in the long greenhouse. She calls
        every pupil after a plant, and is always right. *“Stand in the light, Radish.”*
      - **Mr. Tallow** teaches {{ rules.colors.purple.magic }}, and has no eyebrows. He thinks that
        every accident is wonderful news. *“Oh, well done! What was it?”*
      - **Dr. Lacuna** teaches older pupils {{ rules.colors.black.magic }}, so that they never do it
        by mistake. She is the gentlest person in the school, and everyone is afraid of her.
      - **Matron Dacey** runs the infirmary. She can cure anything, and never asks how it happened
        until you are feeling better.
      - **The Librarian** gave up his name to pay a fine. He knows where every book is, and would
        prefer it to stay there.
      - **Mr. Pell** is the porter. He has every key, and a peppermint for anyone who looks homesick.
  the_pupils:
    title: The pupils
    text: |
      - **Cordelia Ash,** the head prefect, hands out detentions like birthday cards. She wants
        everything to be fair, and is worn out by it.
      - **Barnaby Fitch** is a cheerful second-year who knows every short cut, and about half of
        the ways back.
      - **Hugo Strake** is a first-year from a famous family. He sneers first, in case you were
        going to. He is not very good at magic, and practices in secret.
      - **Nell Adeyemi** edits the school paper, the *Daily Murmur*. She will trade any fact for
        a better one.
      - **Pia and Pim Sandoval** are twins who run the black market in sweets. One of them always
        lies, but they take turns.
      - **Moss** has been a first-year for as long as anyone can remember. Moss shows new pupils
        where things are, and goes quiet around Prize Day.
    oracles: [people]
