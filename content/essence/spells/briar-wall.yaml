kind: spell
name: {en: Briar Wall, fr: Roncier}
level: 3
arcanes: [nature]
mana: 6
difficulty: 13
range: ESS * 5 m
duration: ESS hours
effects:
  length: 3 * ESS
  hit_points: 15
  thorns:
    label: {en: Damage from thorns, fr: Dégâts des épines}
    formula: 2d6
description:
  en: |
    A hedge of thorns, taller than a rider and up to {{ effects.length }} m long, bursts from the soil within
    {{ range }} and stands for {{ duration }}. Forcing a way through takes a whole round and deals
    {{ effects.thorns }} damage, less armour. Hacking a gap takes {{ effects.hit_points }} damage.

    The briars need earth to root in, and grow round creatures rather than through them. They part for the caster,
    and their blackberries are excellent.
  fr: |
    Une haie d’épines plus haute qu’un cavalier et longue de {{ effects.length }} m au plus jaillit du sol, jusqu’à
    {{ range }} du lanceur, et demeure pendant {{ duration }}. La traverser de force prend un round entier et coûte
    {{ effects.thorns }} points de dégâts, moins l’armure. Pour y tailler une brèche, il faut lui infliger
    {{ effects.hit_points }} points de dégâts.

    Il faut de la terre aux ronces, qui contournent les créatures en poussant. Elles s’écartent devant le lanceur,
    et leurs mûres sont excellentes.
