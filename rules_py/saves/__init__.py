"""What players keep: documents, history, files and links."""
