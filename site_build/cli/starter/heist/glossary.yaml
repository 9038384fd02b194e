# A term shows its meaning where it is first used in each section.
opening: {term: opening, forms: [openings], meaning: Something that the crew knows or has set up. It is worth one die., rule: extra_dice}
