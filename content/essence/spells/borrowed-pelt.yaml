kind: spell
name: {en: Borrowed Pelt, fr: Changer de peau}
level: 5
arcanes: [nature]
mana: 10
difficulty: 17
range: self
duration: ESS hours
description:
  en: |
    The caster puts on a feather, a scale or a tuft of fur and becomes that animal, anything from a wren to a bear,
    for {{ duration }}. They gain its senses, movement and natural weapons, and keep their own mind and hit points.
    Their gear changes with them.

    The token must come from an ordinary beast that is still alive. The caster cannot speak or cast, or change back
    before the time is up.
  fr: |
    Le lanceur se pare d’une plume, d’une écaille ou d’une touffe de poils et devient cet animal, du roitelet à
    l’ours, pendant {{ duration }}. Il en a les sens, l’allure et les armes naturelles, mais garde son esprit et ses
    points de vie. Son équipement se fond dans sa nouvelle forme.

    Le gage doit venir d’une bête ordinaire et toujours vivante. Le lanceur ne peut ni parler, ni lancer de sort, ni
    reprendre sa forme avant l’heure.
