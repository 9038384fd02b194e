"""The live table's protocol between a host and its guests, with no transport or storage."""
