condition-if = если { $what }
condition-unless = кроме случая, когда { $what }
condition-and = и
condition-or = или
condition-of-other = противник { $what }
condition-has = под эффектом «{ $what }»
condition-wounded = ранен
condition-near_death = при смерти
condition-unhurt = невредим
condition-beside_ally = рядом с союзником
condition-alone = остался один
condition-engaged = в схватке
condition-outnumbered = в схватке сразу с несколькими врагами
condition-armoured = в броне
condition-shielded = со щитом
condition-unarmed = безоружен
condition-shooting = со стрелковым оружием
condition-in_water = в воде
condition-charging = атакует с натиска
condition-moved = сдвинулся с места
condition-defending = защищается
condition-attacking = атакует
condition-winding_up = замахивается
condition-at_post = стоит у отмеченного места
condition-marked = стоит под ударом
condition-adjacent = стоит вплотную
condition-in_reach = достаёт оружием
condition-first_round = идёт первый раунд
condition-odd_round = раунд нечётный
condition-on-fight_start = в начале боя
condition-on-turn_start = в начале хода
condition-on-turn_end = в конце хода
condition-on-hit = при попадании
condition-on-miss = если удар отбит
condition-on-wound = ранив врага
condition-on-crit = при крите
condition-on-fumble = при провале атаки
condition-on-parry = отбив удар
condition-on-struck = пропустив удар
condition-on-hurt = получив рану
condition-on-kill = убив врага
condition-on-ally_falls = когда гибнет союзник
condition-on-death = погибая
condition-on-moved = после перемещения
condition-chance = с шансом { $n }%
condition-per_turn = не чаще { $n } { $n ->
        [one] раза
       *[other] раз
    } за ход
condition-per_fight = не чаще { $n } { $n ->
        [one] раза
       *[other] раз
    } за бой
condition-per = за каждое очко характеристики «{ $what }»
condition-per-adjacent_ally = за каждого союзника рядом
condition-per-adjacent_enemy = за каждого врага рядом
condition-per-tenth_lost = за каждые потерянные 10% ХП
condition-to-other = противнику
condition-to-attacker = атакующему
condition-to-ally = союзникам
condition-to-enemy = врагам
