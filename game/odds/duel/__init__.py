"""Best play in a duel of attacks and defences, worked out and not sampled.

bare        the duel without what can't be solved, and what that is
grid        the states of one fighter that are kept
guards      how a round's blows share a guard
losses      the chance of each change of a fighter's state in a round
rounds      the same for both fighters at once
games       many small matrix games at once
solution    the value and the best choices of every position
"""
