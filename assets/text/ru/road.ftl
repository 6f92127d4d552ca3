## Setting out
road-set-out = В путь
road-hero = Герой
road-difficulty = Сложность
road-easy = полегче
road-normal = обычная
road-hard = потруднее
road-about-difficulty = Меняет живучесть врагов и плату за заказы. На лёгкой дороге враги дальних краёв бьют не сильнее первых. Кости остаются честными.
road-hall = Зал павших
road-about-hall = Все оконченные походы и то, чем они кончились.
road-help = Пройдите три края и одолейте хозяина каждого. Жизнь у вас одна.

    Золото приносят заказы; с убитых почти нечего взять. Если по правилам броня изнашивается, чините её вовремя: разбитого не вернуть. В поселении вы лечитесь полностью, на привале — отчасти.

    Из боя всегда можно сбежать через открытый край или тем путём, каким пришли (>), но тогда не заплатят.

    Уровней нет: каждый подвиг даёт на выбор одно из двух умений.
road-ai-needs-autoplay = --ai работает только вместе с --autoplay N.
road-json-needs-autoplay = --json работает только вместе с --autoplay N.
road-autoplayed = Походов: { $n }, правила { $rules }, начиная с сида { $seed }. Побед: { $victories }. Боёв за поход: { $fights }.
    Смертей: { $deaths }, из них в первом бою: { $first }. Одолели одного, двух и трёх вожаков: { $bosses }.
road-rank = Ранг
road-about-rank = Победа открывает следующий из { $most } рангов; каждый добавляет одно правило против вас. Открыто: { $n }.
road-rank-shut = Ранг { $n } ещё закрыт: доступен самое большее { $open }. Следующий открывается победой.
road-rank-open = Открыт ранг { $n }: «{ $name }».
road-daily = Взять сид дня
road-about-daily = Это сегодняшняя дата: всем, кто выйдет сегодня, достанется одна дорога.
road-daily-has-seed = --daily сам задаёт сид: уберите --seed.
road-bestiary = Бестиарий
road-about-bestiary = Все враги, с которыми вы дрались в любом из походов.
road-met = Встречено: { $n } из { $most }.
road-slain = убито: { $n }
road-records = Достижения
road-about-records = Как далеко заходил каждый герой.
road-no-records = Ни один поход ещё не окончен.
road-record = { $who }. Походов: { $runs }; { $victories ->
        [0] самый дальний край: { $region } из 3; боёв, самое большее: { $fights }
       *[other] побед: { $victories }; высший взятый ранг: { $rank }
    }.

## The road
road-time = День { $day }, { $time }{ $night ->
        [0] {""}
       *[other] , темно
    }
road-purse = золото: { $n }
road-has-fate = бросок судьбы
road-slot-body = доспех
road-slot-helmet = шлем
road-slot-shield = щит
road-slot-relic = реликвия
road-hours = { $n } ч
road-place-site = бой
road-place-hard = сеча
road-place-event = случай
road-place-camp = привал
road-place-town = город
road-place-boss = вожак
road-beyond = Дальше по дороге: { $legs }.
road-contract = { $goal ->
        [hold] Удержать дверь. Враги
        [rescue] Вызволить пленника. Враги
        [runner] Перехватить беглеца. Враги
        [standard] Добыть знамя. Враги
       *[kill] Враги
    }: { $foes }{ $waits ->
        [asleep] {" "}(во сне)
        [rounds] {" "}(в дозоре)
        [posted] {" "}(на страже)
       *[alert] {""}
    }. Плата: { $pay }.
road-rumour = Слухи: { $name }
road-about-event = Там что-то происходит. Можно выгадать, можно поплатиться; шансы вы увидите заранее.
road-about-camp = Ночёвка один раз лечит каждому 1d{ $die }{ $scale ->
        [100] {""}
       *[other] {" "}× { $scale }%
    }.
road-about-town = Здесь всех вылечат. Есть кузница, рынок и трактир.
road-hopeless = Это никому здесь не по силам: от попытки будет один вред.
road-too-dear = Не хватает золота: { $short }.
road-resume = Вернуться в путь
road-leave = Сохранить и выйти в меню
road-danger = Опасность: { $danger ->
        [slight] малая
        [fair] умеренная
        [serious] серьёзная
       *[deadly] смертельная
    }. Обойдётся примерно в { $hp } ХП{ $body ->
        [0] {""}
       *[other] {" "}и { $body } брони
    }.
road-coat-at-risk = При беспечной игре доспех разбит в { $n } из { $of } проб.
road-camp-mends = Или можно не спать и починить { $n }% всей брони.
road-pedlar-near = Там же коробейник торгует бронёй.
road-has-kits = наборов для починки: { $n }
road-has-spare = в запасе: { $item } { $left }/{ $full }
road-sutler = Воз маркитантки
road-pedlar = Коробейник
road-pick-land = Дорога раздваивается. В конце обеих ждёт один и тот же вожак.
road-land-foes = Чаще всего встречаются: { $foes }.
road-pick-prize = Выберите одну награду.
road-weighing = Прикидываем опасность…

## What can be done
road-do-leave = идти дальше
road-do-rest = заночевать
road-do-explore = разведать
road-do-to_chest = подойти к сундуку ({ $n } кл.)
road-do-to_door = подойти к запертой двери
road-do-force_chest = взломать сундук
road-about-force_chest = { $trap ->
        [0] Попытка одна: при провале содержимое пропадёт.
       *[other] При провале ловушка отнимет { $trap } ХП, но можно пробовать снова.
    }
road-do-force_door = выбить дверь
road-about-force_door = При провале будет ушиб, но можно пробовать снова.
road-do-unbar = отворить: { $item }
road-do-take = взять
road-do-swap = взять (оставить: { $old })
road-do-pass = не брать
road-do-focus = сосредоточиться
road-about-focus = Бросок Колдовства на пси, раз на каждом месте. Пси можно вложить в проверку, потратить на заклинание или взять в бой.
road-do-bandage = перевязка: { $target }
road-do-use = { $item } → { $target }
road-do-wield = взять в руки: { $item }
road-do-drop = выбросить: { $item }
road-do-prepare = { $item } взамен: { $old }
road-do-mend = починить: { $item } ({ $left }/{ $full })
road-do-reforge = перековать: { $item }
road-do-reforge_for = перековать: { $item } (долой: { $old })
road-do-upgrade = { $item } → { $quality ->
        [rare] редкое
       *[epic] эпическое
    }
road-do-buy = { $item }
road-do-trade = { $item } (сдать: { $old })
road-do-buy_bandage = бинт (есть { $n })
road-do-sell = { $item }
road-do-learn = { $item }
road-do-hire = { $item }
road-do-call_on_fate = воззвать к судьбе
road-do-die = умереть
road-instead-of = Вместо:
road-test = Проверка ({ $what }), сложность { $n }; бросает { $who }{ $psi ->
        [0] {""}
       *[other] , вложив { $psi } пси
    }.
road-about-fate = На это уйдёт ваш единственный бросок судьбы.
road-if-passed = Успех: { $stakes }.
road-if-failed = Провал: { $stakes }.
road-stake-gold = { $n } золота
road-stake-hp = { $n }% ХП
road-stake-armour = { $n }% брони
road-stake-bandages = бинты { $n }
road-stake-deadly = это может убить
road-stake-injury = травма
road-stake-cure = травма пройдёт
road-stake-item = находка
road-stake-companion = спутник
road-stake-fight = бой
road-stake-none = ни прибыли, ни убытка
road-kit = Отряд и снаряжение
road-about-kit = Листы бойцов, оружие в руках и всё, что лечит или помогает. Пока врага не видно, действий это не тратит.
road-party = Отряд
road-journal = Дневник
road-counter-smith = Починка
road-about-smith = Повреждённое можно починить. Разбитый доспех не вернуть.
road-counter-market = Рынок
road-about-market = То, что покупка заменяет, принимают в счёт платы.
road-counter-upgrades = Улучшения
road-about-upgrades = Редкое качество даёт +1 к случайной характеристике, эпическое — к двум на выбор.
road-counter-teacher = Наставник магии
road-about-teacher = Мастерство растёт по одному уровню, насколько позволяет число ваших школ.
road-counter-tavern = Трактир
road-about-tavern = До двух спутников; платить нужно один раз. Приказы им отдаёте вы.
road-counter-selling = Продать
road-about-selling = Намного дешевле, чем покупали.
road-noise-force_chest = Провал услышат враги не дальше { $n } кл.
road-noise-force_door = Шум услышат враги не дальше { $n } кл.
road-do-improve = { $item }
road-do-claim = { $item }
road-do-land = { $item }
road-do-hail = окликнуть коробейника
road-about-hail = У него броня, наборы для починки и бинты, на { $n }% дороже, чем в городе.
road-do-mend_all = чинить броню всю ночь
road-about-mend_all = Каждая повреждённая вещь вернёт { $n }% полной прочности. Спать никто не будет.
road-do-patch = залатать: { $item } ({ $left } → { $after })
road-about-patch = На это уйдёт набор для починки.
road-do-buy_kit = набор для починки (есть { $n })
road-about-buy_kit = Чинит { $percent }% одной вещи где угодно, только не в бою.
road-do-buy_spare = { $item }, про запас
road-about-buy_spare = Герой носит один запасной доспех и наденет его после боя, в котором лишится своего.
road-do-keep_spare = взять про запас
road-as-spare = про запас
road-do-change_coats = переодеться: { $item } ({ $left }/{ $full })
road-do-begin = начать бой
road-do-strike = напасть первыми (до врага { $n } кл.)
road-about-strike = Бой начнётся там, где вы стоите, а враги будут оглушены на первый ход.
road-do-creep = подкрасться
road-about-creep = До ближайшей к ним клетки, за которой не следят.
road-do-bide = выждать
road-about-bide = Дозорные сделают шаг.
road-do-slip_away = тихо уйти без платы
road-do-make_off = уйти и получить плату
road-do-to_standard = подкрасться к знамени
road-do-to_rescue = подкрасться к пленнику
road-do-steal_standard = тихо снять знамя
road-about-steal_standard = Знамя вы возьмёте в любом случае, но при провале на вас набросятся.
road-do-steal_rescue = тихо перерезать путы
road-about-steal_rescue = Путы спадут в любом случае, но при провале на вас набросятся.
road-size-up = Присмотреться к врагам
road-stake-kits = наборы для починки { $n }

## Sites
road-goal-find = Найдите врага.
road-goal-done = Дело сделано. Осмотритесь и нажмите Enter, чтобы идти дальше.
road-chest = сундук
road-unseen = этого вы ещё не видели
road-forcing = Ломать?
road-no-way = Туда не пройти.
road-nothing-to-force = Ни сундуков, ни запертых дверей пока не видно.
road-explored = Больше здесь смотреть не на что.
road-sighted-chest = Вы замечаете сундук.
road-sighted-door = Вы замечаете запертую дверь.
road-enemy-seen = Враг! В меню ({ $typed ->
        [0] Esc
       *[other] введите «меню»
    }) лёгкий бой можно доверить ИИ.
road-hand-over = Доверить бой ИИ
road-take-back = Снова принять командование
road-about-hand-over = Вашей стороной командует ИИ-ветеран, с теми же костями. Вернуть командование можно здесь же.
road-goal-facing = Вас ждут. { $key } или шаг — начать бой.
road-goal-unseen = Вас не заметили. { $key } — напасть первыми.
road-goal-holding = Теперь — к выходу.
road-legend-watched = : под надзором
road-watching = Они замечают всех, кого видят не дальше { $n } кл.
road-post-hold = ваша дверь
road-post-runner = чёрный ход
road-post-standard = знамя
road-post-rescue = пленник
road-task-hold = Стойте в двери (Ω, { $at }) или рядом в конце раунда { $n } — либо перебейте всех.
road-task-runner = { $who } побежит к чёрному ходу (Ω, { $at }); уйдёт — платы не будет.
road-task-standard = Подойдите к знамени (Ω, { $at }) и унесите его — либо перебейте всех.
road-task-rescue = Пленник ({ $who }) должен выжить: уведите его или перебейте врагов.
road-task-carry = { $goal ->
        [rescue] Пленник с вами и должен уйти живым.
       *[standard] Знамя у вас: унесите его, и вам заплатят.
    }
road-task-fixture = Здесь есть { $item } (Ω, { $at }): встав рядом, герой получит приём.
road-sighted-asleep = Враги крепко спят. Разбудит их только шаг вплотную.
road-sighted-posted = Враги на страже. Вас они не заметили.
road-sighted-rounds = Враги ходят дозором: шаг ваш — шаг их.
road-no-farther = Ещё шаг — и вас заметят.
road-noticed = Вас заметили!
road-heard = Вас услышали!
road-woken = Шум разбудил врагов, и теперь они озираются.
road-holding-standard = Знамя у вас.
road-holding-rescue = Пленник свободен и держится за вами.
road-legend-chest = & сундук
road-legend-dark = , сейчас не видно
road-note-fixture = для героя
road-note-on-party = на вашем отряде
road-note-on-foes = на врагах

## News
road-found = Можно забрать: { $item }.
road-taken = { $who } забирает находку: { $item }.
road-makeshift = { $who } без запасного оружия, но у дороги находится { $item }.
road-bruised = { $who } ушибает плечо и теряет { $n } ХП.
road-unbarred = { $who } шепчет, и засов отходит сам.
road-chest-ruined = Крышка наконец поддаётся — вместе со всем, что под ней было.
road-chest-item = Внутри — { $item }.
road-chest-gold = Внутри золото: { $n }.
road-companion-lost = { $who } дальше уже не пойдёт.
road-won = { $what }: дело сделано{ $n ->
        [0] {""}
       *[other] , заплачено { $n }
    }.
road-withdrew = { $what }: вы ушли без платы{ $n ->
        [0] {""}
       *[other] , а окольный путь обошёлся в { $n }
    }.
road-prize = Великий подвиг — и награда под стать: { $item }.
road-salvage = Редкий случай: уцелело кое-что из их добра — { $item }.
road-deed = Подвиг: { $name }. { $about } ({ $effect })
road-scar = Шрам: { $name }. { $about } ({ $effect })
road-rested-in-town = Постель, баня и цирюльник: все снова здоровы.
road-upgraded = Кузнец возвращает работу — { $item }: { $numbers }.
road-learnt = { $who } осваивает заклинание «{ $item }».
road-joined = К отряду присоединяется { $who }.
road-slept-unhurt = Ночь проходит. Отлёживаться некому: все целы.
road-slept = { $who } отсыпается: выпало { $roll }, возвращено { $n } ХП.
road-fate-saved = Бросок судьбы: { $roll }, а нужно было { $needs }. Судьба милостива.
road-fate-failed = Бросок судьбы: { $roll }, а нужно было { $needs }. Судьба отворачивается.
road-dying = Это конец, если только не вмешается судьба.
road-gold = Золото: { $n }.
road-bandages = Бинты: { $n }.
road-armour = Броня — { $item }: { $left }/{ $full }.
road-hp = { $who }: { $n } ХП.
road-injured = { $who } получает травму.
road-trapped = Из замка выскакивает игла: { $who } теряет { $n } ХП.
road-failed-runner = { $what }: поле за вами, но беглец ушёл, а с ним и плата.
road-failed-rescue = { $what }: поле за вами, но за мёртвого пленника не платят.
road-sutler-met = Маркитантка шла за вами на безопасном расстоянии и вот догнала.
road-spare-packed = Уложено про запас: { $item }.
road-spare-worn = { $who } переодевается: { $item }.
road-kits = Наборы для починки: { $n }.
road-keepsake = С войны у вас осталось одно: { $item } ({ $numbers }).

## The end
road-headline-going = { $who } в пути · { $region }
road-headline-death = { $who } { $who_gender ->
        [f] погибла
        [n] погибло
       *[m] погиб
    } после { $n } { $n ->
        [one] боя
        [few] боёв
       *[many] боёв
    } · { $region }
road-headline-victory = { $who } { $who_gender ->
        [f] прошла
        [n] прошло
       *[m] прошёл
    } Дорогу до конца за { $n } { $n ->
        [one] бой
        [few] боя
       *[many] боёв
    }
road-headline-retreat = { $who } { $who_gender ->
        [f] повернула
        [n] повернуло
       *[m] повернул
    } назад · { $region }
road-epitaph-victory = Все заказы выполнены, и { $who } ещё успеет потратить плату.
road-epitaph-retreat = { $who } видит, что ждёт впереди, и выбирает дожить до старости.
road-epitaph-event = не в бою, а в дороге: { $what }
road-summary = День { $day }; золота: { $gold }; подвигов и шрамов: { $deeds }.
road-share = Та же дорога: { $command }
road-morgue-at = Вся история записана в { $path }
road-last-rounds = Последние раунды
road-whole-story = Вся история
road-stalemate = { $what }: никто не взял верх, платы не будет{ $n ->
        [0] {""}
       *[other] , а окольный путь обошёлся в { $n }
    }.
road-about-reforge = Оружие вернётся с прежним качеством.
road-about-reforge_for = Оружие вернётся с прежним качеством.
road-us = вы
road-them = враг
road-we-win = Победа за вами.
road-they-win = Поле остаётся за врагом.
road-rout = Враг бежит
road-about-rout = Даже если враг уйдёт, поле и плата достанутся вам. ИИ может доиграть погоню в один миг.
road-give-chase = Гнаться самому
road-bandage = бинт
road-carries = в запасе { $n }
road-giving-up = отдать: { $old }
road-as-well = взять вдобавок
road-focus-first = { $key } — собрать пси заранее, до боя.
road-unarmoured-road = { $who } без доспеха: убить может любой удар. Купите его поскорее.
road-unarmoured-town = { $who } без доспеха. Его можно купить на рынке.
road-help-keys = На местности стрелки — шаг, { $orders } — разведка, { $approach } — к сундуку или запертой двери, { $move } или щелчок — идти в клетку. Враги, которые вас не заметили, следят за клетками «:»; { $attack } — напасть первыми. { $gear } открывает снаряжение отряда, { $log } — последние события, а Enter — список всех действий.
road-load = −{ $n } к защите
road-about-load = С ещё одним оружием каждый бросок защиты будет меньше на { $n }. При обмене штраф не растёт.
road-about-unprepared = Подготовленных заклинаний не больше { $n }, и места нет. Игра спросит, какое из них заменить.
road-prepare-now = Подготовить: { $item }?
road-about-prepare-now = Творить можно только подготовленные заклинания. Заменённое не забывается, а менять их в снаряжении можно бесплатно.
road-leave-unprepared = Пока не готовить
road-chests-left = Останется невскрытых сундуков: { $n }.
road-ask-sell = Продать за { $n } зол.: { $item }
road-ask-trade = Сдать: { $old }; взять: { $item }
road-ask-pass = Бросить здесь: { $item }
road-compare = Сравнить с тем, что есть
road-nothing-now = Пока ничего

## Deeds
road-deeds = Будущие подвиги
road-deed-done = Подвиг: { $name }. { $about }
road-pick = { $name }: выберите, чему он вас научил.
road-improved = Новое умение: { $name } ({ $effect }).
road-deed-offers = Затем на выбор:
road-deed-gives = Он даёт:
road-feat-kill = убитые враги
road-feat-crit_kill = убитые критическим ударом
road-feat-charge_kill = убитые с разбега
road-feat-shot_kill = убитые выстрелом
road-feat-spell_kill = убитые заклинанием
road-feat-fist_kill = убитые кулаком
road-feat-free_kill = убитые свободной атакой
road-feat-one_blow_kill = невредимые враги, убитые одним ударом
road-feat-first_strike = упреждающие удары по подходящему врагу
road-feat-crit = критические удары
road-feat-armour_broken = разбитое снаряжение врагов
road-feat-parry = удары, целиком отбитые защитой
road-feat-dodge = атаки, отражённые Атлетикой
road-feat-endure = атаки, отражённые Стойкостью
road-feat-armour_held = атаки, отражённые Бронёй
road-feat-spell_resisted = заклинания, перед которыми вы устояли
road-feat-crit_on_bare_head = криты, принятые без шлема
road-feat-fists_after_fumble = убитые кулаком после провала в выигранном бою
road-feat-free_attack_escaped = свободные атаки, от которых вы ушли
road-feat-three_free_attacks = отходы под тремя свободными атаками
road-feat-fumble = провальные удары
road-feat-botch = критические провалы атаки
road-feat-body_lost = разбитые доспехи
road-feat-helmet_lost = разбитые шлемы
road-feat-shield_lost = разбитые щиты
road-feat-bleeding = полученные кровотечения
road-feat-poison = полученные отравления
road-feat-stun = полученные оглушения
road-feat-injury = полученные травмы
road-feat-backlash = полученные откаты
road-feat-danger = сбывшиеся опасности вашей школы
road-feat-great_focus = сосредоточения на 15 пси и больше
road-feat-cast = заклинания, сотворённые в бою
road-feat-bandaged = перевязки себя в бою
road-feat-bandaged_ally = перевязки союзников в бою
road-feat-fate = спасения судьбой
road-feat-fled = бегства из боя
road-feat-companion_lost = погибшие спутники
road-feat-win = выигранные бои
road-feat-flawless_win = победы без единой царапины
road-feat-narrow_win = победы с пятой частью ХП или меньше
road-feat-outnumbered_win = победы, когда врагов на двоих больше
road-feat-long_win = победы за 8 раундов и дольше
road-feat-quick_win = победы не дольше чем за 2 раунда
road-feat-door_forced = выбитые двери
road-feat-sleeper_kill = убитые в первом раунде, когда вы напали первыми
road-feat-double_kill = раунды с двумя убитыми
road-feat-wounded_kill = убитые, пока у вас не больше половины ХП
road-feat-full_guard = раунды в глухой защите под ударами и без ран
road-feat-ability = применённые приёмы
road-feat-push = отброшенные или притянутые враги
road-feat-windup_dodged = замахи, из-под которых вы ушли
road-feat-windup_broken = сорванные замахи
road-feat-struck_first = бои, где вы напали первыми
road-feat-slipped_by = заказы, выполненные без боя
road-feat-goal_kept = выполненные заказы, где мало просто убить
road-feat-chest_forced = взломанные сундуки
road-feat-mended = починки брони
road-feat-peril_win = выигранные сечи
road-feat-boss_win = побеждённые вожаки
road-feat-lone_win = победы в одиночку
