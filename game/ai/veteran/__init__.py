"""The second level: weighs a few plans by what each is expected to win and lose.

Each module builds on those above it, whose work is kept for longer:

    averages, profiles               what dice come to                        for a whole fight
    reactions, blows                 and triggers and attacks
    fighter_value                    what each life is worth                  until somebody is hurt
    cell_sets, overview              who stands where                         for all who see one position
    situation                        the same, from one fighter's place       for one decision
    threats, incoming                what the enemy can do, and is likely to
    spell_effects                    the prices that parts are asked their worth in
    errands, positions, destinations what a cell is worth, and which to weigh
    centres                          where a burst might go
    abilities, spells, actions       what an action gains; a new kind is an option in `ActionPlan.spend`
    plans, round_plans, turn_plans   whole plans
    tactic                           the choice among them, which `memory` keys
"""
