condition-if = если { $what }
condition-unless = кроме случая, когда { $what }
condition-and = и
condition-or = или
condition-of-other = { $ally ->
        [1] союзник
       *[0] противник
    } { $what }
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
condition-crushing = держит дробящее оружие
condition-in_water = в воде
condition-charging = атакует с натиска
condition-moved = сдвинулся с места
condition-defending = защищается
condition-attacking = атакует
condition-defended = в прошлом раунде была защита
condition-went_all_out = в прошлом раунде были одни атаки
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
condition-on-enter = ступив сюда
condition-on-pushed = от толчка
condition-whose = { $whose ->
        [ally] союзник
       *[enemy] враг
    }{ $n ->
        [0] {""}
       *[other] {" "}не дальше { $n }
    }, { $what }
condition-every = каждый { $n }-й раз
condition-inflicted = на противнике его «{ $what }»
condition-times = × { $what }
condition-on-touched = под действием стихии
condition-per-adjacent_enemy = за каждого врага рядом
condition-per-tenth_lost = за каждые потерянные 10% ХП
condition-to-other = { $ally ->
        [1] союзнику
       *[0] противнику
    }
condition-to-attacker = атакующему
condition-to-ally = союзникам
condition-to-enemy = врагам
condition-using = применяет приём
condition-using-that = это «{ $what }»
condition-using-melee = это атака вблизи
condition-using-shot = это выстрел
condition-using-fist = это удар кулаком
condition-using-blow = причина — удар или выстрел
condition-using-bleeding = причина — кровотечение
condition-using-poison = это яд
condition-using-spell = это заклинание
condition-using-supply = это припас
condition-using-ability = это приём
condition-on-use = пустив что-нибудь в ход
condition-on-dying = на пороге смерти
condition-on-attacked = попав под атаку
condition-on-harmed = потеряв ХП
condition-per-hp_lost = за каждое потерянное ХП
condition-of = (в процентах; от чего: { $what })
condition-number-of-other = { $ally ->
        [1] у союзника
       *[0] у противника
    } { $what }
condition-number-hp = ХП
condition-number-round = раунд
condition-number-distance = расстояние
condition-number-stacks = доз «{ $what }»
condition-number-roll = бросок
condition-number-damage = снято ХП
condition-number-armour = принято бронёй
condition-number-guard = остаток защиты
condition-number-margin = перевес
condition-number-max_hp = максимум ХП
condition-number-hp_lost = потеряно ХП
condition-number-tenth_lost = потеряно десятых долей ХП
condition-number-body = прочность доспеха
condition-number-helmet = прочность шлема
condition-number-psi = пси
condition-number-quality = качество оружия
condition-number-adjacent_ally = союзников рядом
condition-number-adjacent_enemy = врагов рядом
condition-number-adjacent = прочих соседей ({ $what })
condition-number-attacks = атак в приказах
condition-number-defences = защит в приказах
condition-inflicted-by-other = на нём «{ $what }» от противника
