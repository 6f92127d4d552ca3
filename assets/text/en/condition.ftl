condition-if = if { $what }
condition-unless = unless { $what }
condition-and = and
condition-or = or
condition-of-other = the other is { $what }
condition-has = { $what }
condition-wounded = wounded
condition-near_death = near death
condition-unhurt = unhurt
condition-beside_ally = beside an ally
condition-alone = the last of their side
condition-engaged = next to an enemy
condition-outnumbered = next to two enemies or more
condition-armoured = armoured
condition-shielded = behind a shield
condition-unarmed = unarmed
condition-shooting = holding a missile weapon
condition-in_water = in water
condition-charging = charging
condition-moved = on the move
condition-defending = defending
condition-attacking = attacking
condition-winding_up = winding up
condition-at_post = at the post
condition-marked = on a marked cell
condition-adjacent = adjacent
condition-in_reach = able to reach
condition-first_round = in the first round
condition-odd_round = in an odd round
condition-on-fight_start = as the fight starts
condition-on-turn_start = as a turn starts
condition-on-turn_end = as a turn ends
condition-on-hit = on a hit
condition-on-miss = on a blow that is stopped
condition-on-wound = on drawing blood
condition-on-crit = on a crit
condition-on-fumble = on a fumble
condition-on-parry = on a parry
condition-on-struck = when hit
condition-on-hurt = when hurt
condition-on-kill = on a kill
condition-on-ally_falls = when an ally falls
condition-on-death = on dying
condition-on-moved = after a move
condition-chance = { $n }% of the time
condition-per_turn = { $n ->
        [1] once
       *[other] { $n } times
    } a turn
condition-per_fight = { $n ->
        [1] once
       *[other] { $n } times
    } a fight
condition-per = for each point of { $what }
condition-per-adjacent_ally = for each ally adjacent
condition-per-adjacent_enemy = for each enemy adjacent
condition-per-tenth_lost = for each tenth of HP lost
condition-to-other = to the other
condition-to-attacker = to the attacker
condition-to-ally = to allies
condition-to-enemy = to enemies
