site_name: Rollbook
site_description: Rulebooks that you can play, with character builders, table trackers and dice.

theme:
  name: material
  font: false # the fonts are served by the site itself
  favicon: assets/icon.svg

plugins:
  - rollbook:
      order: [wizarding, wherewithal]

# The games go in after the first entry, and then the pages that are not listed here.
nav:
  - Home: index.md
  - Characters: characters.md
  - Dice odds: dice.md
  - Manual:
      - manual/index.md
      - For players:
          - manual/playing.md
      - For GMs:
          - manual/live.md
          - manual/campaign.md
      - For authors:
          - manual/house-editions.md
          - manual/new-game.md
          - manual/yaml-recipes.md
          - manual/yaml-games.md
          - manual/markdown.md
          - manual/random-tables.md
          - manual/your-site.md
          - manual/hosting.md
          - manual/python-games.md
          - manual/python.md
      - For engineers:
          - manual/architecture.md
          - manual/formats.md
          - manual/performance.md
      - To look up:
          - manual/notation.md
          - manual/keeping.md
          - manual/wizarding-table.md
          - manual/wherewithal-table.md
  - Credits: credits.md
