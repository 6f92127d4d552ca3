## Setting out
road-set-out = В путь
road-hero = Герой
road-difficulty = Сложность
road-easy = полегче
road-normal = обычная
road-hard = потруднее
road-about-difficulty = Меняет живучесть врагов и плату за заказы. Кости остаются честными.
road-hall = Зал павших
road-about-hall = Все оконченные походы и то, чем они кончились.
road-help = Пройдите три края и одолейте хозяина каждого. Жизнь у вас одна.

    Золото приносят заказы; с убитых почти нечего взять. Если по правилам броня изнашивается, чинит её только кузнец. Разбитого не вернуть. В поселении вы лечитесь полностью, на привале — отчасти.

    Из боя всегда можно сбежать через открытый край или тем путём, каким пришли (>), но тогда не заплатят.

    Уровней нет: героя меняет то, что он совершил и вынес в боях.
road-ai-needs-autoplay = --ai работает только вместе с --autoplay N.
road-json-needs-autoplay = --json работает только вместе с --autoplay N.
road-autoplayed = Походов: { $n }, правила { $rules }, начиная с сида { $seed }. Побед: { $victories }. Боёв за поход: { $fights }.
    Смертей: { $deaths }, из них в первом бою: { $first }.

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
road-contract = { $ground }. Враги: { $foes }. Плата: { $pay }. Опасность: { $danger ->
        [slight] малая
        [fair] умеренная
        [serious] серьёзная
       *[deadly] смертельная
    }.
road-rumour = Слухи: { $name }
road-about-event = Там что-то происходит. Можно выгадать, можно поплатиться; шансы вы увидите заранее.
road-about-camp = Ночёвка один раз лечит каждому 1d{ $die }{ $scale ->
        [100] {""}
       *[other] {" "}× { $scale }%
    }.
road-about-town = Здесь всех вылечат. Есть кузница, рынок и трактир.
road-hopeless = Эта проверка никому здесь не по силам: от попытки будет один вред.
road-too-dear = Не хватает золота: { $short }.
road-resume = Вернуться в путь
road-leave = Сохранить и выйти в меню

## What can be done
road-do-leave = идти дальше
road-do-rest = заночевать
road-do-explore = разведать
road-do-to_chest = подойти к сундуку
road-do-to_door = подойти к запертой двери
road-do-force_chest = взломать сундук
road-about-force_chest = Попытка одна: при провале содержимое пропадёт.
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

## Sites
road-goal-find = Найдите врага.
road-goal-done = Дело сделано. Осмотритесь и нажмите Enter, чтобы идти дальше.
road-legend = & сундук
    = запертая дверь
    + дверь
    ~ вода
    % укрытие
    > выход
    , сейчас не видно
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
road-unarmoured-road = { $who } без доспеха: убить может любой удар. Держите путь в город.
road-unarmoured-town = { $who } без доспеха. Его можно купить на рынке.
road-help-keys = На местности стрелки — шаг, { $orders } — разведка, { $approach } — к сундуку или запертой двери, { $move } или щелчок — идти в клетку. { $gear } открывает снаряжение отряда, { $log } — последние события, а Enter — список всех действий.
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
