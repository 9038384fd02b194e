characters:
  edda: {name: Edda, stats: {might: 12, grace: 9, will: 7}, gear: {mail: 1, sword: 1}}
  finn: {name: Finn, stats: {might: 4, grace: 15, will: 11}, gear: {torch: 2}}
