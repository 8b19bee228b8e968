kind: beast
name: Marsh Rat
hp: 2
ac: 11
