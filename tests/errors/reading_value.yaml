game: zanzibar
seed: 1
rules:
  triples: by_faces
