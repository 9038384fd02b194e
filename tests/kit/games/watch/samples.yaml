characters:
  ada: {name: Ada, stats: {eyes: 4, hands: 2}}
  bo: {name: Bo, stats: {eyes: 2, hands: 4}, numbers: {age: 61}}
