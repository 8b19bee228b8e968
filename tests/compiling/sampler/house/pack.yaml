format: 1
id: house
name: House
requires: [base >=1.0]
