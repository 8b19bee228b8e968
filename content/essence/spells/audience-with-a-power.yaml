kind: spell
name: {en: Audience with a Power, fr: Audience}
level: 9
arcanes: [invocation, divination]
mana: 22
difficulty: 24
range: 10 m
duration: 10 minutes
effects:
  questions:
    label: {en: Questions answered, fr: Questions accordées}
    formula: 3
description:
  en: |
    The caster speaks the name of a god’s herald, a demon prince or the spirit of a land, and it attends for
    {{ duration }}. It answers {{ effects.questions }} questions truthfully, as far as it knows, and will hear one
    request, for which it names its price.

    It harms nobody during the audience, and is under no other constraint. The GM plays it, and it remembers who
    called it for a trifle.
  fr: |
    Le lanceur prononce le nom du héraut d’un dieu, d’un prince démon ou du génie d’une contrée, qui se présente
    pour {{ duration }}. La puissance répond sans mentir à {{ effects.questions }} questions, dans la mesure de son
    savoir, et écoute une requête, dont elle fixe le prix.

    Elle ne fait de mal à personne durant l’audience, mais rien d’autre ne la lie. Le MJ l’incarne, et elle n’oublie
    pas qui l’a dérangée pour une broutille.
