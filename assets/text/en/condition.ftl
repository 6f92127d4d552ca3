condition-if = if { $what }
condition-unless = unless { $what }
condition-and = and
condition-or = or
condition-of-other = { $ally ->
        [1] the ally
       *[0] the other
    } is { $what }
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
condition-crushing = holding a crushing weapon
condition-in_water = in water
condition-charging = charging
condition-moved = on the move
condition-defending = defending
condition-attacking = attacking
condition-defended = one who defended last round
condition-went_all_out = one who only attacked last round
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
condition-whose = { $whose ->
        [ally] an ally
       *[enemy] an enemy
    }{ $n ->
        [0] {""}
       *[other] {" "}within { $n }
    }, { $what }
condition-every = one time in { $n }
condition-inflicted = the other has { $what } from them
condition-times = × { $what }
condition-to-other = { $ally ->
        [1] to the ally
       *[0] to the other
    }
condition-to-attacker = to the attacker
condition-to-ally = to allies
condition-to-enemy = to enemies
condition-on-enter = on stepping in
condition-on-pushed = when shoved
condition-on-touched = when an element touches
condition-using = using an ability
condition-using-that = it is { $what }
condition-using-melee = it is a melee attack
condition-using-shot = it is a shot
condition-using-fist = it is a punch
condition-using-blow = a blow or shot did it
condition-using-bleeding = bleeding did it
condition-using-poison = it is poison
condition-using-spell = it is a spell
condition-using-supply = it is a supply
condition-using-ability = it is an ability
condition-on-use = on using something
condition-on-dying = when about to die
condition-on-attacked = when attacked
condition-on-harmed = on losing HP
condition-per-hp_lost = for each HP lost
condition-of = (as percentages of { $what })
condition-number-of-other = { $ally ->
        [1] the ally's
       *[0] the other's
    } { $what }
condition-number-hp = HP
condition-number-round = the round
condition-number-distance = the distance
condition-number-stacks = doses of { $what }
condition-number-roll = the roll
condition-number-damage = the HP taken
condition-number-armour = what armour took
condition-number-guard = the guard left
condition-number-margin = the margin
condition-number-max_hp = full HP
condition-number-hp_lost = HP lost
condition-number-tenth_lost = tenths of HP lost
condition-number-body = body armour
condition-number-helmet = helm
condition-number-psi = psi
condition-number-quality = weapon quality
condition-number-adjacent_ally = allies adjacent
condition-number-adjacent_enemy = enemies adjacent
condition-number-adjacent = further neighbours ({ $what })
condition-number-attacks = attacks ordered
condition-number-defences = defences ordered
condition-inflicted-by-other = under the other's { $what }
