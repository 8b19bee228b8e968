kind: beast
name: Heron
hp: 9
ac: 12
