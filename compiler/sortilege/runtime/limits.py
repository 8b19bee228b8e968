"""Bounds on one run of a rule. The JavaScript runtime keeps the same ones."""

NUMBER = 2**53
DICE = 1_000
SIDES = 10_000
LIST_SIZE = 10_000
# Dice, calls and loop turns in one roll.
ROLL_WORK = 100_000
# About one unit for each addition of two weights.
ODDS_WORK = 4_000_000
