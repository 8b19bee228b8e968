"""Bounds on one run of a rule. The JavaScript runtime keeps the same ones."""

NUMBER = 2**53
DICE = 1_000
SIDES = 10_000
# How many more times one die may be thrown, by exploding or by rerolls.
EXTRA_THROWS = 100
REPEATS = 1_000
LIST_SIZE = 10_000
# Values in all the inputs of a rule, however they nest.
INPUT_SIZE = 50_000
# About one unit for each operation, and for each item of a list that is made or read.
ROLL_WORK = 250_000
# About a second of solving. `odds/costs.py` has the price of each piece of work.
ODDS_WORK = 15_000_000
# The same, for all the means and chances of one roll. A page rolls on the thread that answers its reader.
MEAN_WORK = 1_500_000
# The same, for a formula of a sheet, since a page works out many of those at once, and for a trace's quotes.
SMALL_MEAN_WORK = 150_000
# The length of a chance's denominator. Python will not print a number of more than 4,300 digits.
WEIGHT_BITS = 14_000
# Past this many lines, a trace gives the results of calls without their steps.
TRACE_STEPS = 1_000
# Past this many letters of values, a trace shows only numbers.
TRACE_LETTERS = 1_000_000
