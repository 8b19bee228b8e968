kind: spell
name: {en: Hold the Line, fr: Serrez les rangs}
level: 5
arcanes: [combat]
mana: 10
difficulty: 17
range: self
duration: maintained
area: 5 m
targets: ESS + 1
effects:
  armour: 3
description:
  en: |
    Ghostly shields lock together between the companions who stand within {{ area }} of the caster. Up to
    {{ targets }} people, the caster included, add {{ effects.armour }} to their armour, and cannot be pushed back
    or knocked down.

    Each is protected only while within arm’s reach of another. One who breaks ranks loses the benefit until they
    fall back in.
  fr: |
    Des boucliers spectraux s’imbriquent entre les compagnons qui se tiennent à {{ area }} au plus du lanceur.
    Jusqu’à {{ targets }} personnes, lui compris, ajoutent {{ effects.armour }} à leur armure et ne peuvent être ni
    repoussées ni renversées.

    Chacune n’est protégée que si elle peut en toucher une autre en tendant le bras. Qui rompt le rang perd cet
    avantage jusqu’à ce qu’il y reprenne sa place.
