"""The Workshop, in which a GM changes a game's rules.

The browser runs it with the build's own code, on a copy of the game's folder. A set of house rules
becomes edits to that copy's files, which are the very files that the set downloads as.
"""
