"""Seats, rounds, turns and chat, as a pure state machine.

`decide` turns a command into a log entry or a refusal, `apply` folds an entry into the table, and a table's
kind makes what one viewer may see of it. None of them reads a clock, a random source or a disk.
"""
