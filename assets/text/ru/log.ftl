# Сообщения с номерами — варианты одной фразы; в каждом языке их может быть сколько угодно.
# Имена бойцов придумывают игроки, поэтому у каждой фразы с падежом есть ветка [none] — на случай, когда форма не ясна.
log-round = Раунд { $round }
log-revealed = { $who }: { $orders }
log-frozen = { $who } замирает на месте.
log-lost-stun = { $who } шатается и ничего не может сделать.
log-lost-winding = { $who } заново заносит оба оружия.
log-lost-interrupted = { $who } так и повисает на острие.
log-initiative = { $who } бросает на инициативу.
log-guard-1 = { $who } встаёт в защиту.
log-guard-2 = { $who } закрывается.
log-guard-3 = { $who } ждёт удара.

## Начало атаки
log-swing-cut-1 = { $who } рубит
log-swing-cut-2 = { $who } рубит сплеча
log-swing-cut-3 = { $who } бьёт наотмашь
log-swing-cut-4 = { $who } сечёт понизу
log-swing-plain-1 = { $who } бьёт
log-swing-plain-2 = { $who } наносит удар
log-swing-thrust-1 = { $who } делает выпад
log-swing-thrust-2 = { $who } колет
log-swing-thrust-3 = { $who } метит остриём
log-swing-crush-1 = { $who } бьёт с размаху
log-swing-crush-2 = { $who } бьёт сверху
log-swing-crush-3 = { $who } молотит
log-swing-shoot-1 = { $who } стреляет
log-swing-shoot-2 = { $who } бьёт навскидку
log-swing-shoot-3 = { $who } стреляет прицельно
log-swing-throw-1 = { $who } мечет с размаху
log-swing-throw-2 = { $who } делает бросок
log-swing-bite-1 = { $who } прыгает
log-swing-bite-2 = { $who } вцепляется
log-swing-bite-3 = { $who } кидается
log-swing-fist-1 = { $who } бьёт кулаком
log-swing-fist-2 = { $who } лезет в драку
log-swing-club = { $who } отбивается в упор
log-swing-charge-1 = { $who } бьёт с разбегу
log-swing-charge-2 = { $who } налетает
log-swing-free-1 = { $who } бьёт вдогонку
log-swing-free-2 = { $who } бьёт в спину
log-swing-first = { $who } бьёт на упреждение
log-swing-through = Выстрел идёт навылет

## Исход атаки
log-parried-1 = { $swing } — { $target } отбивает.
log-parried-2 = { $swing }, но { $target } начеку.
log-parried-3 = { $swing } — { $target } уходит в сторону.
log-covered = { $swing }, но { $target } за укрытием.
log-feeble = { $swing } — { $target } и не замечает.
log-armour-1 = { $swing } — { $target } звенит доспехом.
log-armour-2 = { $swing } — { $target } подставляет доспех.
log-armour-3 = { $swing }, но { $target } в броне.
log-helmet-1 = { $target_dat ->
        [none] { $swing } — { $target } получает по шлему.
       *[sure] { $swing } и попадает { $target_dat } по шлему.
    }
log-helmet-2 = { $swing } — { $target } подставляет шлем.
log-graze-1 = { $target_acc ->
        [none] { $swing } — { $target } отделывается царапиной.
       *[sure] { $swing } и слегка задевает { $target_acc }.
    }
log-graze-2 = { $swing } — { $target } едва замечает.
log-graze-3 = { $swing } — { $target } получает ссадину.
log-wound-1 = { $swing } — { $target } шатается.
log-wound-2 = { $swing } — { $target } вскрикивает.
log-wound-3 = { $target_acc ->
        [none] { $swing } — { $target } получает рану.
       *[sure] { $swing } и ранит { $target_acc }.
    }
log-mortal-1 = { $swing } — { $target } уже не жилец.
log-mortal-2 = { $swing } — { $target } хрипит.
log-mortal-3 = { $swing } — { $target } оседает.
log-crit-1 = { $target_dat ->
        [none] { $swing }. Крит! { $target } получает в голову.
       *[sure] { $swing }. Крит! Удар приходится { $target_dat } в голову.
    }
log-crit-2 = { $swing }. Крит! { $target } ловит удар лицом.
log-crit-hit-1 = { $swing }. Крит! { $target } обливается кровью.
log-crit-hit-2 = { $swing }. Крит! { $target } не успевает и моргнуть.
log-botch-1 = { $swing } — мимо, { $target } и не шелохнётся.
log-botch-2 = { $swing } — в пустоту; { $target } только смотрит.
log-held-armour-1 = { $swing }, но { $target } в броне.
log-held-armour-2 = { $swing } — { $target } подставляет броню.
log-held-athletics-1 = { $swing } — { $target } уворачивается.
log-held-athletics-2 = { $swing } — { $target } отскакивает.
log-held-toughness-1 = { $swing } — { $target } терпит.
log-held-toughness-2 = { $swing } — { $target } только крякает.

log-fumble-1 = { $who } бьёт неловко, и { $weapon } { $weapon_gender ->
        [pl] ломаются
       *[other] ломается
    }!
log-fumble-2 = Хрусть! { $who } без оружия: { $weapon } { $weapon_gender ->
        [f] сломана
        [n] сломано
        [pl] сломаны
       *[m] сломан
    }.
log-broke-1 = { $who } теряет броню: { $item } { $item_gender ->
        [f] разбита
        [n] разбито
        [pl] разбиты
       *[m] разбит
    }.
log-broke-2 = { $who } открывается: { $item } { $item_gender ->
        [pl] разваливаются
       *[other] разваливается
    }.
log-moved-move-1 = { $who } перебегает.
log-moved-move-2 = { $who } меняет позицию.
log-moved-approach-1 = { $who } сближается.
log-moved-approach-2 = { $who } наступает.
log-moved-approach-3 = { $who } идёт вперёд.
log-moved-flee = { $who } бросается бежать.
log-moved-back = { $who } отходит назад.
log-moved-push = { $who } отлетает назад.
log-moved-blink = { $who } вдруг оказывается в другом месте.
log-moved-nowhere = { $who } топчется на месте.
log-fled = { $who } { $who_gender ->
        [f] сбежала
        [n] сбежало
       *[m] сбежал
    } с поля боя.
log-lapsed = { $who }: приказ «{ $order }» пропадает — { $why }.
log-why-no-reach = ни до кого не достать
log-why-unloaded = оружие не заряжено
log-why-loaded = заряжать нечего
log-why-no-door = рядом нет закрытой двери
log-why-empty-hands = в руках этого нет
log-why-full-hands = руки заняты
log-why-no-supply = этого больше нет в сумке
log-why-no-bandage = бинты кончились
log-why-no-patient = помогать некому
log-why-dying = ноги уже не держат
log-why-there = идти некуда
log-why-in-reach = цель и так рядом
log-why-gone = цели больше нет
log-why-no-way = пути нет
log-why-no-psi = не хватает пси
log-why-twin = двумя оружиями бьют только раз за ход
log-stowed = { $item_acc ->
        [none] { $who } убирает оружие: { $item }.
       *[sure] { $who } убирает { $item_acc }.
    }
log-drew = { $item_acc ->
        [none] { $who } вооружается: теперь в руках { $item }.
       *[sure] { $who } достаёт { $item_acc }.
    }
log-reloading = { $who } всё ещё заряжает.
log-reloaded = { $who } перезаряжает оружие.
log-bandaged-self = { $who } перевязывает раны.
log-bandaged = { $target_acc ->
        [none] { $who } накладывает бинт, { $target } переводит дух.
       *[sure] { $who } перевязывает { $target_acc }.
    }
log-ground = { $tile ->
        [open_door] { $who } открывает дверь.
        [water] Земля уходит под воду.
        [cover] Из земли поднимается укрытие.
        [wall] Поднимается стена.
        [fire] Разгорается огонь.
        [flames] По земле бежит пламя.
        [brush] Вырастает сухостой.
        [keg] На землю встаёт бочонок.
        [pillar] Вырастает столб.
       *[floor] Земля расчищается.
    }
log-died-1 = { $who } падает замертво: { $cause }.
log-died-2 = { $who } { $who_gender ->
        [f] погибла
        [n] погибло
       *[m] погиб
    }: { $cause }.
log-cause-blow = смертельный удар { $by_gender ->
        [f] нанесла
        [n] нанесло
       *[m] нанёс
    } { $by } ({ $means })
log-cause-crit = критический удар { $by_gender ->
        [f] нанесла
        [n] нанесло
       *[m] нанёс
    } { $by } ({ $means })
log-cause-fist = { $by } { $by_gender ->
        [f] справилась
        [n] справилось
       *[m] справился
    } голыми руками
log-cause-free_attack = { $by } { $by_gender ->
        [f] ударила
        [n] ударило
       *[m] ударил
    } вдогонку ({ $means })
log-cause-spell = { $by } { $by_gender ->
        [f] сотворила
        [n] сотворило
       *[m] сотворил
    } заклинание «{ $means }»
log-cause-supply = { $by } пускает в ход «{ $means }»
log-cause-danger = { $by } не { $by_gender ->
        [f] совладала
        [n] совладало
       *[m] совладал
    } с магией
log-cause-backlash = отдача собственной магии
log-cause-bleeding = потеря крови
log-cause-poison = яд
log-ended = { $verdict }
log-ended-win = { $side ->
        [blue] Победили синие.
        [red] Победили красные.
       *[other] Победила сторона «{ $name }».
    }
log-ended-draw = На поле никого не осталось: ничья.
log-ended-stalemate = Никто не может одолеть: бой зашёл в тупик.
log-ended-ongoing = Бой продолжается.

## Магия и эффекты
log-healed = { $target } восстанавливает силы: { $means }.
log-hurt-spell-1 = { $who } попадает под заклинание «{ $means }».
log-hurt-spell-2 = { $who } корчится от боли: { $means }.
log-hurt-supply = { $who } не успевает отскочить: { $means }.
log-hurt-danger = { $who } расплачивается: { $means }.
log-hurt-backlash = { $who } обжигается об отдачу.
log-hurt-bleeding = { $who } теряет кровь.
log-hurt-poison = { $who } слабеет от яда.
log-door-passed = { $who } налегает на дверь, и засов ломается.
log-door-failed = { $who } налегает на дверь, но та держится.
log-test-passed = { $who } проходит проверку: { $what }.
log-test-failed = { $who } проваливает проверку: { $what }.
log-stance = { $who } выбирает защиту: { $what }.
log-afflicted = { $who } под действием чар: { $what }.
log-afflicted-bleeding = { $who } истекает кровью.
log-afflicted-poison = { $who } { $who_gender ->
        [f] отравлена
        [n] отравлено
       *[m] отравлен
    }.
log-afflicted-stun = { $who } { $who_gender ->
        [f] оглушена
        [n] оглушено
       *[m] оглушён
    }.
log-afflicted-injury = { $who } получает травму.
log-recovered = { $who } больше не под чарами: { $what }.
log-recovered-bleeding = { $who } больше не теряет кровь.
log-recovered-poison = { $who } избавляется от яда.
log-recovered-stun = { $who } приходит в себя.
log-recovered-injury = { $who } оправляется от травмы.
log-focused-1 = { $who } собирает силу.
log-focused-2 = { $who } замирает и сосредоточивается.
log-cast = { $who } творит заклинание «{ $spell }».
log-kept = { $who } держит заклинание «{ $spell }».
log-fizzled = { $who } колдует, но заклинание «{ $spell }» гаснет.
log-resisted = { $who } стряхивает чары.
log-overcome = { $who } не может устоять.
log-danger = Школа «{ $school }» мстит за ошибку, и { $who } это чувствует!
log-channel-ended = { $who } больше не держит заклинание «{ $spell }».
log-psi-gained = { $who } получает { $change } пси, в запасе { $psi }.
log-psi-lost = { $who } лишается { $change } пси, в запасе { $psi }.
log-stacked = { $who }: эффект «{ $effect }» ×{ $n }.
log-intercepted = { $who } принимает удар на себя — { $target } вне опасности.
log-redirected = { $wanted } вне досягаемости, и { $who } меняет цель: { $target }.
log-psi-short = { $who } тратит остаток пси: { $psi } из заявленных { $declared }.
log-saved = { $who } выдерживает: { $means }.
log-unhealed = { $who } не поддаётся лечению.
log-used = { $item_acc ->
        [none] { $who } лезет в сумку: { $item }.
       *[sure] { $who } пускает в ход { $item_acc }.
    }
log-fate-saved = Судьба вмешивается: { $who } остаётся в живых!
log-fate-failed = { $who } взывает к судьбе, но та отворачивается.
log-digest-walk = Пройдено клеток: { $tally }.
log-digest-guard = В защите: { $tally }.
log-digest-initiative = Инициатива: { $tally }.

## Решения мастера
log-ruling-hp = Мастер: { $who } — { $value } ХП (было { $was }).
log-ruling-body = Мастер: { $who } — доспех { $value } (было { $was }).
log-ruling-helmet = Мастер: { $who } — шлем { $value } (было { $was }).
log-ruling-psi = Мастер: { $who } — { $value } пси (было { $was }).
log-ruling-bandages = Мастер: { $who } — бинтов { $value } (было { $was }).
log-ruling-effect = Мастер: { $who } — состояние меняется.
log-ruling-at = Мастер: { $who } теперь в клетке { $value }.
log-ruling-leaves = Мастер: { $who } выходит из боя.
log-ruling-gets = { $value_acc ->
        [none] Мастер: { $who } получает вот что: { $value }.
       *[sure] Мастер: { $who } получает «{ $value_acc }».
    }
log-ruling-disarmed = Мастер: { $who } остаётся без оружия в руках.
log-ruling-damage = Мастер: { $who } получает удар силой { $value }.
log-ruling-check = Мастер назначает проверку; бросает { $who }.
log-ruling-new = Мастер: в бой вступает { $who }.
log-ruling-ground = Мастер: в клетке { $was } теперь { $value }.
log-ruling-loses = { $value_acc ->
        [none] Мастер: { $who } теряет вот что: { $value }.
       *[sure] Мастер: { $who } теряет «{ $value_acc }».
    }
log-ruling-takes = { $by_gen ->
        [none] Мастер: { $who } забирает вещь: { $value } (прежний владелец — { $by }).
       *[sure] Мастер: { $who } забирает у { $by_gen }{ $value_acc ->
            [none] { " " }вещь: { $value }.
           *[sure] { " " }{ $value_acc }.
        }
    }
log-ruling-repairs = Мастер: { $who } — после починки { $value } { $full } (было { $was }).
log-ruling-upgrades = Мастер: { $who } — улучшение: { $value }, { $quality }, { $picks }.
log-ruling-gold = Мастер: { $who } — теперь { $value } зол. (было { $was }).
log-ruling-max = Мастер: { $who } — максимум { $value } ХП (было { $was }).
log-ruling-roll = { $who } бросает { $value }: { $was }.
log-ruling-camp = Мастер: привал.
log-ruling-town = Мастер: отдых в поселении.
log-ruling-fate = Мастер назначает бросок судьбы; бросает { $who }.
log-ruling-gets-fate = Мастер: { $who } получает бросок судьбы.
log-rested = { $who } отдыхает: теперь { $hp } ХП.
log-fate-kept = { $who } бережёт бросок судьбы на случай гибели: он будет сделан только на пороге смерти.
log-fate-none = { $who }: броска судьбы на случай гибели нет.
log-ruling-note = Мастер: { $value }
log-swing-referee = Удар приходит в цель
log-hurt-referee = { $who } получает рану.
log-cause-referee = по решению мастера
log-triggered = { $who }: срабатывает «{ $source }»!
log-triggered-own = { $who } показывает свой нрав.
log-not-triggered = { $who }: «{ $source }» не срабатывает.
log-not-saved = { $who } не выдерживает: { $means }.
log-ability = { $who } применяет приём «{ $item }».
log-ability-on = { $target_acc ->
        [none] { $who } применяет приём «{ $item }», цель — { $target }.
       *[sure] { $who } применяет приём «{ $item }» на { $target_acc }.
    }
log-wound-up = { $who } замахивается: приём «{ $item }» сработает { $n ->
        [1] в конце следующего хода
        [one] через { $n } ход
        [few] через { $n } хода
       *[many] через { $n } ходов
    }.
log-wind-up-lands = { $who } обрушивает приём «{ $item }».
log-wind-up-broken = { $who } сбивается с замаха, и приём «{ $item }» срывается.
log-lost-windup = { $who } продолжает замах.
log-lost-cut_short = { $who } сбивается и в этот ход больше ничего не успевает.
log-dice = { $who } бросает { $dice }: { $means }.
log-summoned = { $target_acc ->
        [none] { $who } зовёт, и является { $target }.
       *[sure] { $who } призывает { $target_acc }.
    }
log-disarmed = { $item_acc ->
        [none] { $who } роняет оружие: { $item }.
       *[sure] { $who } роняет { $item_acc }.
    }
log-told = { $who } выдаёт замысел: { $order }.
log-stolen = { $item_acc ->
        [none] { $who } запускает руку в чужую суму, и { $target } теряет: { $item }.
       *[sure] { $who } запускает руку в чужую суму, и { $target } теряет { $item_acc }.
    }
log-stolen-bandage = { $who } запускает руку в чужую суму, и { $target } теряет бинт.
log-hurt-slam = { $who } ушибается при столкновении.
log-cause-slam = всему виной { $means } и { $by }
log-hurt-ground = { $who } получает урон: { $means }.
log-cause-ground = всему виной { $means }
log-fumble-dropped = { $weapon_acc ->
        [none] { $who } оступается и роняет оружие: { $weapon }!
       *[sure] { $who } оступается и роняет { $weapon_acc }!
    }
log-shifted-guard = { $who } теряет { $n } защиты, остаётся { $left }.
log-shifted-guard-up = { $who } получает { $n } защиты, всего { $left }.
log-shifted-body = { $who }: доспех теряет { $n } прочности, остаётся { $left }.
log-shifted-helmet = { $who }: шлем теряет { $n } прочности, остаётся { $left }.
log-effect = { $who } получает эффект «{ $effect }».
log-bonus = { $who } получает эффект «{ $effect }».
log-effect-ended = { $who }: эффект «{ $effect }» проходит.
log-swing-blow = { $who } пускает в ход «{ $weapon }»
log-moved-pull = { $who } не может устоять и летит вперёд.
log-hurt-ability = { $who } попадает под приём «{ $means }».
log-hurt-trigger = { $who } получает урон: «{ $means }».
log-cause-ability = { $by } применяет приём «{ $means }»
log-cause-trigger = срабатывает «{ $means }»
log-why-rooted = не сойти с места
log-why-routed = не хватает духу
log-why-no-ability = сейчас это невозможно
log-why-unmet = он срабатывает, { $what }
log-fumble-kept = { $who } не справляется с оружием: { $weapon }.
log-revived = { $target } снова на ногах, ХП: { $hp }.
log-twice-better = { $who } бросает дважды и берёт лучшее.
log-twice-worse = { $who } бросает дважды и берёт худшее.
log-cut-1 = { $swing } — { $target } морщится.
log-cut-2 = { $swing } — { $target } охает.
log-cut-3 = { $swing } — { $target } стискивает зубы.
