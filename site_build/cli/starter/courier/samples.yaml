# Ready-made characters. Together they are the sample party.
characters:
  tuck:
    name: Tuck
    playbook: roofer
    texts: {look: "Odd boots, both very good"}
    stats: {dash: 2, wits: 1, charm: -1, grit: 0}
    picks: {district: [belfries], knacks: [cat]}
    gear: {rope: 1, crowbar: 1}
  odile:
    name: Odile
    playbook: lamplighter
    texts: {look: Soot to the elbows}
    stats: {dash: -1, wits: 0, charm: 2, grit: 1}
    picks: {district: [wharves], knacks: [seance]}
    gear: {lantern: 1, salt: 1, chalk: 1}
