"""The coach's inner loops, compiled by Numba. Import them only when there is thinking to do.

The solver answers one question exactly. These answer thousands roughly, about the same face-up cards, and
owe their speed to sharing all that does not depend on the order of the stock.
"""
