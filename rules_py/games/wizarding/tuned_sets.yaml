# yaml-language-server: $schema=../../../site/wizarding/tuned_sets.schema.json
four_evenings:
  name: A Book in four evenings
  about: One die on the trouble face is enough, so the dice drive the story and the GM seldom has to.
  changes: {trouble_on: any}
  measure: pace
short_chapters:
  name: Short Chapters
  about: The die starts smaller and has fewer sizes to shrink through. The rolls work as the draft says.
  changes: {dice: "8, 6, 4"}
  measure: pace
steadier_magic:
  name: Steadier magic
  about: A die must be well above your nerve to go wild, so a spell that runs away is news.
  changes: {out_of_control_by: 7}
  measure: wild_magic
