site_name: Rollbook
site_description: Rulebooks that you can play, with character builders, table trackers and dice.

theme:
  name: material
  font: false # the fonts are served by the site itself
  favicon: assets/icon.svg

plugins:
  - rollbook:
      order: [wizarding, wherewithal]

markdown_extensions:
  - attr_list
  - md_in_html
  - smarty

# The games go in after the first entry.
nav:
  - Home: index.md
  - Characters: characters.md
  - Dice odds: dice.md
  - Manual:
      - manual/index.md
      - manual/playing.md
      - manual/wizarding-table.md
      - manual/wherewithal-table.md
      - manual/notation.md
      - manual/random-tables.md
      - manual/keeping.md
      - manual/hosting.md
      - manual/house-editions.md
      - manual/new-game.md
      - manual/formats.md
      - manual/architecture.md
      - manual/performance.md
  - Credits: credits.md
