"""How work leaves and enters a device: files, links and Markdown."""
