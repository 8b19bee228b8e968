kind: spell
name: {en: The Road Not Taken, fr: Ce qui aurait pu être}
level: 9
arcanes: [divination]
mana: 22
difficulty: 25
range: self
duration: instant
effects:
  foresight:
    label: {en: Rounds foreseen, fr: Rounds entrevus}
    formula: 3
description:
  en: |
    Note how things stand once the spell is paid for, and play the next {{ effects.foresight }} rounds. The caster
    then either lets them stand or declares that they were a vision. In that case everything returns to the noted
    moment, and only the caster remembers.

    The choice remains even if the caster dies in the vision. Dice are rolled afresh the second time, and the spell
    cannot be cast again until those rounds have passed.
  fr: |
    Une fois le sort payé, notez la situation et jouez les {{ effects.foresight }} rounds suivants. Le lanceur
    décide alors de les garder, ou déclare que ce n’était qu’une vision : tout revient à l’instant noté, et lui seul
    s’en souvient.

    Ce choix lui reste même s’il meurt dans la vision. La seconde fois, on relance tous les dés, et le sort ne peut
    pas resservir avant que ces rounds soient écoulés.
