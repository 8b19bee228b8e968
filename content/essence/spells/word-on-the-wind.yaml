kind: spell
name: {en: Word on the Wind, fr: Mot au vent}
level: 2
arcanes: [air]
mana: 4
difficulty: 11
range: ESS * 5 km
duration: instant
effects:
  words:
    label: {en: Words carried, fr: Mots transmis}
    formula: 10 + 5 * margin
description:
  en: |
    The caster whispers up to {{ effects.words }} words into cupped hands and lets them go. A breeze delivers them
    at once to a person whom the caster knows, within {{ range }}, and brings back an answer of the same length if
    it is given straight away.

    The wind needs a way in, if only a chimney. When it finds nobody, the caster hears their own words return.
  fr: |
    Le lanceur chuchote jusqu’à {{ effects.words }} mots au creux de ses mains, puis les laisse s’envoler. Une brise
    les porte aussitôt à une personne de sa connaissance, à {{ range }} au plus, et rapporte une réponse de même
    longueur si on la donne sur-le-champ.

    Il faut un passage au vent, ne serait-ce qu’une cheminée. S’il ne trouve personne, le lanceur entend revenir ses
    propres mots.
