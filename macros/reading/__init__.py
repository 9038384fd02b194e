"""Reads YAML files with their line numbers, and reports what is wrong with them."""
