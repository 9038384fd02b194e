# Random tables. With no `dice`, one die has a face for each row.
troubles:
  title: Troubles
  rows:
    - The street ahead is not where it was yesterday.
    - The parcel starts to whisper your name.
    - "[[1d4+1]] watchmen want to see inside the parcel."
    - A funeral from long ago fills the road.
    - Something heavy lands on the roof behind you.
    - The tide comes in, up the stairs.

deliveries:
  title: Deliveries
  each_column: true
  columns: [The parcel, The address]
  rows:
    - [A ticking hatbox, The top of the drowned tower]
    - [A letter that is warm, A house with no door]
    - [A cage with nothing in it, The mayor’s second grave]
    - [A jar of last winter, "The night train, while it is moving"]
