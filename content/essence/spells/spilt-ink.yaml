kind: spell
name: {en: Spilt Ink, fr: Nuit d’encre}
level: 2
arcanes: [darkness]
mana: 4
difficulty: 11
range: ESS * 5 m
duration: maintained
area: ESS + 1 m
effects:
  penalty: 4
description:
  en: |
    Darkness pours out at a point within {{ range }} and pools, deeper than a person is tall, over a radius of
    {{ area }}. No ordinary light enters it. Those inside, and those who aim into it, take a penalty of
    {{ effects.penalty }} on actions that rely on sight.

    It behaves like a liquid, running down stairs and under doors. The caster sees no better in it than anyone else.
  fr: |
    Les ténèbres se déversent en un point situé à {{ range }} au plus et forment, dans un rayon de {{ area }}, une
    nappe plus haute qu’un homme. Aucune lumière ordinaire n’y pénètre. Qui s’y trouve ou y vise subit un malus de
    {{ effects.penalty }} aux actions qui demandent d’y voir.

    Cette nuit se comporte en liquide : elle dévale les escaliers et passe sous les portes. Le lanceur n’y voit pas
    mieux que les autres.
