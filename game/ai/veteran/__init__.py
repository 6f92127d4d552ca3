"""The second level: weighs a few plans by what each is expected to win and lose.

Each module builds on those before it, and its work serves for longer than theirs that come after:

    averages, profiles, blows   what dice and attacks come to           for a whole fight
    fighter_value               what each life is worth                 until somebody is hurt
    cell_sets, overview         who stands where                        for one view, and everybody who sees it
    situation                   the same, for one fighter               for one decision
    threats, incoming           what the enemy can do, and is likely to
    positions, spells, actions  what a cell, a spell or an action gains; a new kind of action goes in `actions`
    plans, round_plans, turn_plans, tactic
"""
