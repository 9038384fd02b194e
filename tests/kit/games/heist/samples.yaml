characters:
  vesna: {name: Vesna, playbook: shadow, stats: {sneak: 1, break_in: 2}}
  ruy: {name: Ruy, playbook: face, stats: {talk: 1, sneak: 1, break_in: 1}, picks: {covers: [count, cook]}}
