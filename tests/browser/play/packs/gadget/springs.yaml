# Two fields share a label, and a formula reads an entry that its page has to load.
- kind: kind
  id: spring
  name: Spring
  variables: {grip: integer}
  fields:
    coils: {type: integer, label: Rating}
    strain: {type: integer, label: Rating}

- {kind: kind, id: alloy, name: Alloy, fields: {temper: integer}}
- {kind: alloy, id: brass, name: Brass, temper: 7}

- kind: spring
  id: mainspring
  name: Mainspring
  coils: 12
  strain: 5
  description: It pulls {{ grip * entry("alloy/brass").temper }} stone.

- kind: rule
  id: wind
  name: Wind
  inputs:
    spring: {to: spring}
    grip: integer
  steps:
    strain: spring.strain - grip
    holds: 1d6 > strain
  outputs: [holds, strain]

- kind: sheet
  id: winder
  name: Winder
  fields:
    grip: {type: integer, default: 2}
  variables: {grip: grip}
  rules: [{rule: wind}]
  lists:
    spring: {chance: wind.holds}
