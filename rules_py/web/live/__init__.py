"""The live table in the page: its records, its screens, and the calls that its script makes."""
