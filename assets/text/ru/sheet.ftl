sheet-bonus-melee = { $n } к Ближнему бою
sheet-bonus-shooting = { $n } к Стрельбе
sheet-bonus-strength = { $n } к Силе
sheet-bonus-toughness = { $n } к Стойкости
sheet-bonus-athletics = { $n } к Атлетике
sheet-bonus-armour = { $n } к Броне
sheet-bonus-sorcery = { $n } к Колдовству
sheet-bonus-hide = { $n } к Броне без доспеха
sheet-bonus-shield = { $n } к защите щитом
sheet-bonus-ward = { $n } к оберегу
sheet-bonus-hp = { $n } ХП
sheet-bonus-actions = { $n } к числу действий
sheet-bonus-speed = { $n } к шагам
sheet-bonus-damage = { $n } к урону вблизи
sheet-bonus-aim = { $n } к урону выстрелов
sheet-bonus-guard = { $n } к защите
sheet-bonus-charge = { $n } к натиску
sheet-bonus-fists = { $n } к урону кулаками
sheet-bonus-healing = { $n } к перевязке
sheet-bonus-focus = { $n } пси при фокусировке
sheet-bonus-schools = { $n } к числу школ
sheet-bonus-ironborn = Стойкость добавляется к Броне
sheet-bonus-twin_grip = держит два двуручных оружия
sheet-bonus-slippery = свободно выходит из схватки, если в руках не стрелковое оружие
sheet-bonus-sure_grip = не ломает оружие
sheet-bonus-bloodless = не истекает кровью
sheet-bonus-poison_proof = не боится яда
sheet-bonus-steady = не оглушается
sheet-pair = парное
sheet-two-handed = двуручное
sheet-reach = достаёт на { $n }
sheet-range = дальность { $n }
sheet-reload = перезарядка { $n }
sheet-pierce = { $n }% мимо брони
sheet-flank = +{ $n } в паре с союзником
sheet-first_strike = бьёт первым
sheet-sturdy = не ломается
sheet-cost = { $n } пси
sheet-upkeep = потоковое, { $n } за ход
sheet-target-enemy = враг, дальность { $n }
sheet-target-ally = союзник или сам боец, дальность { $n }
sheet-target-self = на себя
sheet-target-cell = клетка, дальность { $n }
sheet-radius = радиус { $n }
sheet-spares_allies = отличает своих от чужих
sheet-shield-lasts = прочность { $n }
sheet-absorbs = поглощает { $n }
sheet-danger = при критическом провале — { $name }
sheet-school = { $school }, мастерство { $level }.
sheet-property-armour_piercing = { $scale ->
        [blow] { $n }% удара проходит мимо брони.
       *[pool] +{ $n } к атаке по врагу в доспехе.
    }
sheet-property-shield_breaker = { $scale ->
        [blow] +{ $n } к урону
       *[pool] +{ $n } к Силе
    } против щита.
sheet-property-piercing_shot = { $scale ->
        [blow] Попадание при броске из лучших { $keen }%
       *[pool] Крит
    } достаёт и врага позади.
sheet-property-thunder = { $scale ->
        [blow] Попадание при броске из лучших { $keen }%
       *[pool] Крит
    } оглушает.
sheet-property-sharpened = { $scale ->
        [blow] Рана при броске из лучших { $keen }%
       *[pool] Крит
    } вызывает кровотечение.
sheet-property-venom = Любая рана отравляет.
sheet-in-hand = в руках
sheet-stowed = за спиной
sheet-unloaded = не заряжено
sheet-fled = { $who_gender ->
        [f] сбежала
        [n] сбежало
       *[m] сбежал
    }
sheet-dead = { $who_gender ->
        [f] погибла
        [n] погибло
       *[m] погиб
    }
sheet-psi = пси { $n }
sheet-channel = держит заклинание
sheet-winding = замахивается
sheet-hp = ХП { $hp }/{ $most }
sheet-bandages = { $n } { $n ->
        [one] бинт
        [few] бинта
       *[many] бинтов
    }
sheet-fate = есть бросок судьбы
sheet-load = −{ $n } к защите из-за ноши
sheet-defence = Защита: { $what }, { $n } { $n ->
        [one] кость
        [few] кости
       *[many] костей
    }
sheet-temperament = Нрав: { $name }. { $about }
sheet-bonus-crit = { $n }% к урону крита
sheet-bonus-soak = { $n } к поглощению каждой раны
sheet-bonus-quick = атакует раньше других
sheet-bonus-rooted = не может сойти с места
sheet-mark = держится только на одном бойце
sheet-then = затем { $what }
sheet-bonus-routed = не может атаковать
sheet-target-reach = на длину оружия
sheet-line = по прямой
sheet-spares_target = вокруг цели
sheet-only-allies = только союзники
sheet-only-enemies = только враги
sheet-actions = занимает { $n } { $n ->
        [one] действие
        [few] действия
       *[many] действий
    }
sheet-first = срабатывает раньше ударов
sheet-windup = замах на { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
sheet-uses = { $n } { $n ->
        [one] раз
        [few] раза
       *[many] раз
    } за бой
sheet-cooldown = { $n ->
        [0] раз в ход
        [one] передышка { $n } ход
        [few] передышка { $n } хода
       *[many] передышка { $n } ходов
    }
sheet-ability = приём «{ $name }» ({ $what })
sheet-immune = невосприимчивость: { $what }
sheet-tied = держится, пока наложивший стоит рядом
sheet-otherwise = иначе: { $what }
sheet-marked = готовит: { $what }
sheet-told = сначала: { $order }
sheet-bonus-tell = выдаёт первый приказ
sheet-reacts = { $to ->
        [time] каждый раунд
       *[other] если коснётся { $element }
    }: { $what }
sheet-turns-left = ещё { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
sheet-ready-in = будет готов через { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
sheet-uses-left = осталось применений: { $n }
sheet-dropped = На земле, в клетке { $x } { $y }: { $item }. Можно поднять с этой или соседней клетки.
sheet-most = не больше { $n }
sheet-bonus-fumble = { $n } к граням, что дают провал
sheet-bonus-lanyard = не теряет оружие при провале
sheet-bonus-attack = { $n } к итогу атак
sheet-bonus-defence = { $n } к итогу защиты
sheet-bonus-athletics_total = { $n } к итогу Атлетики
sheet-bonus-toughness_total = { $n } к итогу Стойкости
sheet-bonus-armour_total = { $n } к итогу Брони
sheet-bonus-attack_twice = бросает атаку дважды и берёт { $up ->
        [1] лучший
       *[0] худший
    } бросок
sheet-bonus-defence_twice = бросает защиту дважды и берёт { $up ->
        [1] лучший
       *[0] худший
    } бросок
sheet-bonus-pierce = { $n }% удара проходит мимо брони
sheet-bonus-resist = { $n }% к поглощению каждой раны
sheet-bonus-unhealable = не поддаётся лечению
