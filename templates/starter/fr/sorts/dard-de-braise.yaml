# Pour un nouveau sort, copiez ce fichier. Le nom du fichier est l’identifiant du sort.
# Dans VS Code, Ctrl+Espace propose ce qu’on peut écrire, et le survol l’explique.
kind: spell
name: Dard de braise
level: 3
arcanes: [combat, fire]
mana: 6
difficulty: 14

# Une formule peut employer ESS, l’Essence du lanceur. La portée peut aussi valoir « touch » ou « self ».
range: ESS * 10 m
duration: instant
resistance: {stat: REF, threshold: 12}
damage: 2d6 + ESS

# Après la barre, les lignes en retrait sont du texte libre. Citez un champ : son chiffre n’est écrit qu’une fois.
description: |
  Un charbon ardent file jusqu’à {{ range }} et éclate : {{ damage }} dégâts.
  La paille sèche et le papier prennent **feu**.
