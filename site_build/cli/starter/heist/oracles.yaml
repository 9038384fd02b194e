# Random tables. With no `dice`, one die has a face for each row.
jobs:
  title: Jobs
  each_column: true
  columns: [The bottle, The place, Tonight]
  rows:
    - [The first day of spring, A bank under the frozen river, A wedding fills every room]
    - [The harvest rain, An airship that never lands, Another crew is after it too]
    - [A wind that brings the fleet home, The opera house, It goes to auction at midnight]
    - [The last snow that anyone enjoyed, A glasshouse full of lightning, The bottle has a crack in it]

obstacles:
  title: Obstacles
  rows:
    - A doorman who never forgets a face.
    - A corridor with a gale in it.
    - A floor of barometers, which feel you breathe.
    - A lock that opens only at freezing point.
    - A guest who knows one of you from long ago.
    - A hundred bottles, and no labels.

snags:
  title: Snags
  rows:
    - A bottle breaks, and it starts to hail indoors.
    - The guard changes early.
    - Something of yours is left where it will be found.
    - A child of the house sees everything, and wants to join in.
    - The way that you came is now shut.
    - The crew is split in two.
