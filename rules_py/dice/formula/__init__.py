"""Formulas: dice notation with names, tests and a few functions. A formula always ends."""
