# A small world with a part of every kind and a few faults, so that most of the analysis runs.
components:
  Position: 12
  Health: 4
  Burning: {kind: tag}
  Frozen: {kind: tag}
  Material: {kind: shared, size: 4}
  Path: {kind: buffer, size: 12, inline: 16}
entities:
  - {count: 500, with: [Position, Health], shared: {Material: 500}}
  - {count: 2000, with: [Position], maybe: [Burning, Frozen], buffers: {Path: 20}}
