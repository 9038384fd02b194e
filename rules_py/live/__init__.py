"""The live table's protocol: what a host and its guests say, with no transport and no storage."""
