"""A rulebook's prose as HTML, with its links, dice, terms and pictures."""
