"""How what an older Rollbook stored becomes today's. Each game has its own `migrations.py` too."""
