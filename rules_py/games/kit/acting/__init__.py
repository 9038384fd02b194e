"""Taking an action: what is asked, what is rolled, and what then happens."""
