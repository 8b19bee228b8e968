kind: table
id: casting-reminders
name: {en: Magic at a glance, fr: La magie en un coup d’œil}
description:
  en: What to roll, and what is most often forgotten.
  fr: Les jets à faire, et ce qu’on oublie le plus souvent.
columns:
  key:
    label: {en: Topic, fr: Sujet}
    options:
      cast: {en: Casting, fr: Lancer}
      criticals: {en: Criticals, fr: Critiques}
      resist: {en: Resisting, fr: Résister}
      boost: {en: Boosting, fr: Majorer}
      maintain: {en: Maintaining, fr: Maintenir}
      counter: {en: Countering, fr: Contrer}
      learn: {en: Learning, fr: Apprendre}
  reminder: {type: prose, label: {en: Rule, fr: Règle}}
rows:
  - key: cast
    reminder:
      en: >-
        One action. [[cast|Die + ESS + Magic]] must **beat** the difficulty. Mana is spent even on a failure, and
        what is missing comes out of hit points.
      fr: >-
        Une action. [[cast|Dé + ESS + Magie]] doit **dépasser** la difficulté. Le mana est dépensé même en cas
        d’échec, et ce qui manque est pris sur les points de vie.
  - key: criticals
    reminder:
      en: On a 10, add a second [[die|d10]]. On a 1, subtract one[[die#criticals]].
      fr: Sur un 10, ajoutez un second [[die|d10]]. Sur un 1, retranchez-en un[[die#criticals]].
  - key: resist
    reminder:
      en: >-
        [[resist|Die + stat or ESS]] + distance bonus + action points[[resist#action-points]] must **reach** the
        threshold. No skill, and no penalty for wounds or upkeep.
      fr: >-
        [[resist|Dé + caractéristique ou ESS]] + bonus de distance + points d’action[[resist#action-points]] doit
        **atteindre** le seuil. Ni compétence, ni malus de blessure ou de maintien.
  - key: boost
    reminder:
      en: Each point, up to {{ cast#boost.max }}, adds 1 to the difficulty, the cost and every target’s threshold.
      fr: >-
        Chaque point, jusqu’à {{ cast#boost.max }}, ajoute 1 à la difficulté, au coût et au seuil de toutes les cibles.
  - key: maintain
    reminder:
      en: >-
        No action, but a penalty of {{ call("upkeep", maintained=1).penalty }} per spell on the caster’s rolls.
        [[maintain|Roll and pay again]] every VOL minutes; roll without paying after a shock[[maintain#price]].
      fr: >-
        Aucune action, mais un malus de {{ call("upkeep", maintained=1).penalty }} par sort aux jets du lanceur.
        [[maintain|Nouveau jet, payant,]] toutes les VOL minutes ; jet gratuit après un choc[[maintain#price]].
  - key: counter
    reminder:
      en: >-
        [[counter|Cast the counterspell]][[counter#unopposed]]. It ends an active spell up to the level that it states,
        never one that has finished its work.
      fr: >-
        [[counter|Lancez le contresort]][[counter#unopposed]]. Il met fin à un sort actif jusqu’au niveau qu’il indique,
        jamais à un sort qui a fini d’agir.
  - key: learn
    reminder:
      en: >-
        Needs Theory at the spell’s level. [[learn|Die + INT + Theory]] must **beat** the difficulty. Study takes
        the difficulty less the margin, in days.
      fr: >-
        Exige une Théorie au niveau du sort. [[learn|Dé + INT + Théorie]] doit **dépasser** la difficulté. L’étude
        dure autant de jours que la difficulté moins la marge.
