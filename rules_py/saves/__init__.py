"""Everything that players keep: documents, history, files and links."""
