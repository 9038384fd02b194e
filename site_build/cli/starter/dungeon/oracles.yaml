# Random tables. With no `dice`, one die has a face for each row.
rooms:
  title: Rooms
  rows:
    - The cloister, waist deep, with something circling under the lily pads.
    - The library. Every book is a brick of pulp, but for one that is dry.
    - The kitchen, where the pots are full of live fish and the fire is lit.
    - The bell loft, lying on its side. The floor is a long drop.
    - The dormitory. Forty beds are made, and one is warm.
    - The crypt, whose door is held shut by the water behind it.
    - A stair that goes down farther than the sea bed.
    - The choir, where each stall repeats what was last said in it.

company:
  title: Company
  rows:
    - "[[1d3]] font crabs, picking at a boot."
    - "[[1d4]] drowned monks, in single file."
    - An organ eel, on one low note.
    - "[[1d2+1]] rival salvagers, who are lost."

treasure:
  title: Treasure
  rows:
    - A candlestick, worth 20 silver.
    - A string of black pearls, worth 40 silver. It takes no slot.
    - A saint’s gilded arm, worth 60 silver. It takes two slots, and points at the way out.
    - The poor box, with [[4d6]] silver in it.
    - A coral sword (Damage d10), worth 30 silver. It breaks on a 1.
    - A window pane that shows the room as it once was, worth 50 silver.

scars:
  title: Scars
  about: Look up the Guard that was lost, when a hit takes the very last of it.
  rows:
    - A split lip.
    - A notched ear.
    - A weapon goes skidding across the floor.
    - A mouthful of old sea, and a cough that lasts.
    - Two fingers that will never bend again.
    - A white streak where the blow landed. It aches before a storm.
