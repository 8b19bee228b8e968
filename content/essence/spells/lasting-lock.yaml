kind: spell
name: {en: Lasting Lock, fr: Verrou perpétuel}
level: 3
arcanes: [enchantment]
mana: 6
difficulty: 13
range: touch
duration: permanent
ongoing: true
effects:
  armour: 2 * ESS
description:
  en: |
    A door, a lid or a shutter closes for ever to all but the caster and those who speak the password chosen at the
    casting. No key or pick moves it, it gains {{ effects.armour }} points of armour, and it locks itself again each
    time that it is shut.

    The spell outlives its caster, but it keeps working, so a [[rule/counter|counterspell]] can end it. It does
    nothing for the wall beside the door.
  fr: |
    Une porte, un couvercle ou un volet se ferme à jamais, sauf pour le lanceur et pour qui prononce le mot de passe
    choisi au lancement. Clefs et crochets n’y peuvent rien ; le battant gagne {{ effects.armour }} points d’armure
    et se reverrouille chaque fois qu’on le referme.

    Le sort survit à son lanceur, mais comme il reste actif, un [[rule/counter|contresort]] peut y mettre fin. Il ne
    protège pas le mur d’à côté.
