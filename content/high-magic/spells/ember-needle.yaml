kind: ars-spell
name: {en: Ember Needle, fr: Aiguille de braise}
affinity: red
virtus: {level: 1}
gives: false
description:
  en: >-
    A white-hot sliver flies from the mage’s fingertip, fine enough to pass through a keyhole or a visor. Its target
    loses {{ effect }}, and a rope or a wax seal fares no better. At degree {{ degree }}, it is the spell to cast with
    the dice left over.
  fr: >-
    Une écharde chauffée à blanc jaillit du doigt du mage, assez fine pour passer par une serrure ou la fente d’un
    heaume. La cible perd {{ effect }} ; une corde ou un cachet de cire n’y résiste pas mieux. De degré {{ degree }},
    c’est le sort tout trouvé pour les dés qui restent.
