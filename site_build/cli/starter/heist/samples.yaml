# Ready-made characters. Together they are the sample party.
characters:
  vesna:
    name: Vesna
    playbook: shadow
    texts: {misses: Rain on a tin roof}
    stats: {sneak: 2, tinker: 1, force: 1}
    picks: {tricks: [lucky]}
    gear: {line: 1, fog: 1}
  ruy:
    name: Ruy
    playbook: face
    texts: {misses: The first warm morning}
    stats: {talk: 2, sneak: 1, tinker: 1}
    picks: {tricks: [planner]}
    gear: {invitation: 1, livery: 1, gust: 1}
