- kind: patch
  target: spark
  reason: It was too weak.
  set: {level: 2, save: {threshold: 11}}
  add: {schools: [water]}
  remove: {tags: [bright]}
- kind: patch
  target: omens
  hide: true
