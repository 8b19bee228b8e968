kind: beast
name: Eel
hp: 1
ac: 8
