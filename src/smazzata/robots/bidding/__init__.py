"""Bidding systems as data, what an auction shows by them, and the choice of a call.

Only `judgement`, `sampler` and `tricks` need NumPy and Numba, and nothing here imports them until a robot judges.
"""
