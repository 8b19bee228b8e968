kind: spell
name: {en: Bottled Spell, fr: Sort en bouteille}
level: 7
arcanes: [enchantment]
mana: 15
difficulty: 21
range: touch
duration: ESS weeks
effects:
  capacity:
    label: {en: Highest level held, fr: Niveau maximal contenu}
    formula: 4
description:
  en: |
    For {{ duration }}, a glass flask can hold one spell of level {{ effects.capacity }} or lower. The caster casts
    that spell into it, rolling and paying as usual. Anyone may then spend an action to pull the cork and choose the
    target; the spell uses the Essence and the margin of its casting.

    A maintained spell cannot be bottled, and a flask is filled only once. If the glass breaks, the spell falls on
    whoever is nearest.
  fr: |
    Pendant {{ duration }}, une fiole de verre peut contenir un sort de niveau {{ effects.capacity }} ou moins. Le
    lanceur l’y enferme en faisant son jet et en payant comme d’habitude. N’importe qui peut ensuite, en une action,
    ôter le bouchon et choisir la cible ; le sort garde l’Essence et la marge de son lancement.

    On n’embouteille pas un sort maintenu, et la fiole ne se remplit qu’une fois. Si le verre casse, le sort frappe
    la créature la plus proche.
