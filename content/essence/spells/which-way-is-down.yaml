kind: spell
name: {en: Which Way Is Down, fr: Sens dessus dessous}
level: 3
arcanes: [transport]
mana: 6
difficulty: 13
range: touch
duration: maintained
description:
  en: |
    A willing creature treats whatever wall or ceiling it sets foot on as the floor. It walks, runs and fights there
    normally, and its cloak hangs accordingly.

    The surface must be able to bear its weight. Whatever it lets go of falls the usual way, and so does the
    creature if both its feet leave the surface or the spell ends.
  fr: |
    Pour une créature consentante, tout mur ou plafond où elle pose le pied devient le sol. Elle y marche, y court
    et s’y bat normalement, et sa cape pend en conséquence.

    La surface doit pouvoir porter son poids. Ce qu’elle lâche tombe dans le sens habituel ; elle aussi, si ses deux
    pieds quittent la paroi ou si le sort prend fin.
