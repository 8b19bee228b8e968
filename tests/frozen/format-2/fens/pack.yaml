format: 1
name: Fens
version: 1.0.0
