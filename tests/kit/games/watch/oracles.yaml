visitors:
  title: Visitors
  rows: [A fox, Something taller]
