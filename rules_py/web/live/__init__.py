"""Live play's screens and records. The protocol that they speak is in `rules_py.live`.

Every table loads `entry_points` and `record_keys`. The rest is fetched when someone invites or
joins.
"""
