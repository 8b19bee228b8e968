kind: spell
name: {en: Tip of the Tongue, fr: Sur le bout de la langue}
level: 2
arcanes: [influence]
mana: 4
difficulty: 11
range: ESS * 5 m
duration: ESS minutes
resistance: {stat: INT, threshold: 10}
description:
  en: |
    The caster names one small piece of knowledge: the password, the thief’s name, where the key hangs. For
    {{ duration }}, a target within {{ range }} who fails to resist cannot recall it, say it or write it, though it
    feels maddeningly close.

    The caster need not know the answer, and does not learn it. Skills and spells are too large to mislay.
  fr: |
    Le lanceur désigne un menu savoir : le mot de passe, le nom du voleur, la cachette de la clef. Pendant
    {{ duration }}, une cible située à {{ range }} au plus, si elle ne résiste pas, ne peut ni s’en souvenir, ni le
    dire, ni l’écrire, tout en le sentant à sa portée.

    Le lanceur n’a pas besoin de connaître la réponse, et ne l’apprend pas. Une compétence ou un sort ne s’égarent
    pas si facilement.
