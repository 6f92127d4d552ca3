lab-title = { $scene } · правила { $rules }
lab-run = { $n } { $n ->
        [one] бой
        [few] боя
       *[many] боёв
    }, сид { $seed }.
lab-stopped-count = В скобках и после ± — 95%-е интервалы.
lab-stopped-precision = Остановка: 95%-е интервалы достигли заданной точности.
lab-stopped-limit = Остановка по числу боёв; заданная точность не достигнута.
lab-stopped-interrupted = Прервано: показано то, что успели сосчитать.
lab-leaders = ИИ — { $leaders }.
lab-fights = Бои
lab-wins = Победа: { $side }
lab-draws = Гибнут все
lab-stalemates = Тупик
lab-outcome = Исход
lab-outcomes = Исходы
lab-share = Доля
lab-example = Впервые в бою
lab-length = Раундов: в среднем { $mean }, медиана { $median }, в 95% боёв до { $most }, рекорд { $longest } (№ { $fight }).
lab-lengths = Длительность боёв
lab-rounds = Раунды
lab-breakage = Ломается за бой: оружия { $weapons }, частей брони { $armour }. Критов: { $crits } атак.
lab-deaths = Причины гибели
lab-cause = Причина
lab-part = Доля
lab-damage = Урон по ХП и броне
lab-source = Источник
lab-a-fight = За бой
lab-cause-blow = удар или выстрел
lab-cause-crit = критический удар
lab-cause-fist = кулаки
lab-cause-free_attack = свободная атака
lab-cause-spell = заклинание
lab-cause-supply = граната или зелье
lab-cause-danger = опасность школы
lab-cause-backlash = отдача
lab-cause-bleeding = кровотечение
lab-cause-poison = яд
lab-rerun = Чтобы увидеть бой N, добавьте --seed { $seed } --watch N (или --fight N — текстом).
lab-difference = B − A, в пунктах
lab-verdict-better = Вывод: вариант B выгоднее стороне «{ $side }»: побед больше на { $points } пункта (от { $low } до { $high }).
lab-verdict-worse = Вывод: вариант B хуже для стороны «{ $side }»: побед меньше на { $points } пункта (от { $low } до { $high }).
lab-verdict-same = Вывод: на победы стороны «{ $side }» это почти не влияет (от { $low } до { $high } пункта).
lab-verdict-unclear = Вывод: пока не ясно (от { $low } до { $high } пункта для стороны «{ $side }»). Нужно больше боёв.
lab-score-note = Счёт — доля побед; бой без победителя идёт за половину.
lab-field = Против всех остальных
lab-price = Цена
lab-score = Счёт
lab-row-against-column = Строка против столбца, %
lab-kind-weapons = Оружие
lab-kind-armour = Броня и реликвии
lab-kind-traits = Черты
lab-kind-builds = Герои
lab-kind-foes = Враги
lab-kind-tactics = Тактики
lab-health-title = Здоровье правил · { $rules }
lab-findings = Итоги
lab-faults = Найдено изъянов: { $n }
lab-signs = Герой против героя
lab-sign-side = Двойники: побеждает западная сторона
lab-sign-first_mover = Двойники: побеждает тот, кто ходит первым
lab-sign-stalemates = Бои, зашедшие в тупик
lab-sign-stun_locks = Бои, где кто-то оглушён { $n } хода подряд
lab-sign-one_blow_deaths = Гибель от одного удара при полных ХП
lab-tactics = Тактики в поединке: строка против столбца, %
lab-dominant = Простая тактика «{ $name }» побеждает все остальные.
lab-beaten = Везде хуже, хотя не дешевле: { $item } (цена { $price }) против варианта «{ $better }» (цена { $less }).
lab-proving-weapons = Счёт солдата с каждым оружием (цена), %
lab-proving-body = Счёт солдата в каждом доспехе (цена), %
lab-proving-helmet = Счёт солдата в каждом шлеме (цена), %
lab-proving-shield = Счёт солдата с каждым щитом (цена), %
lab-ground-close = в упор
lab-ground-open = в поле
lab-ground-bare = голый
lab-ground-plate = латы
lab-ground-shield = щит
lab-ground-archer = стрелок
lab-ground-team = пара
lab-ground-mage = маг
lab-house-rules = Правила, сильнее всего меняющие исход
lab-longer = Прибавка раундов
lab-bad-range = Нужно от 2 до { $most } значений, например house.charge=0..40:10 или house.defence=pool,each. Переключатель без значений перебирается целиком.
lab-bad-precision = Точность — от 0,05% до 25%, например 1% или 0.01.
lab-other-sides = У вариантов должны быть одни и те же стороны, а здесь { $first } и { $second }.
lab-nothing-to-compare = Назовите вторую сцену или задайте отличие через --with КЛЮЧ=ЗНАЧЕНИЕ.
lab-needs-seed = Номер боя имеет смысл только вместе с --seed того запуска.
lab-no-folder = Сюда нельзя записать файл: такой папки нет или это сама папка.
lab-too-few = Для таблицы нужны хотя бы двое участников.

## The menu
lab-menu = Лаборатория
lab-ask-sim = Кто победит?
lab-about-sim = Много раз сталкивает эти две стороны в чистом поле. В командной строке возможностей больше: landsknecht --help.
lab-ask-compare = А если изменить правило?
lab-about-compare = Играет одни и те же бои с одним изменённым правилом и без него, на тех же костях.
lab-how-many = { $side }: сколько
lab-about-fights = Чем больше боёв, тем уже интервалы и дольше ждать.
lab-read = Прочитать результаты
lab-watch = Посмотреть один из боёв
lab-about-watch = Любой бой этой серии по его номеру.
lab-set-house = Правило записывается так: house.{ $word }=…
lab-set-key = Укажите и ключ, например weapon.sword.price=50.
lab-identical = В этой сцене варианты ничем не отличаются: есть ли у кого-нибудь то, что вы изменили?
lab-one-output = На стандартный вывод можно направить только одно из трёх: --json, --csv или --html. Остальным укажите файл.
lab-shift = Сдвиг исходов, пункты
lab-never = Ни разу не случилось: { $outcomes }.
lab-pair-run = На каждую пару { $n } { $n ->
        [one] бой
        [few] боя
       *[many] боёв
    }, поровну с каждого края поля; сид { $seed }.
lab-each-run = На каждый вопрос { $n } { $n ->
        [one] бой
        [few] боя
       *[many] боёв
    }, сид { $seed }.
lab-grounds = Соперники: такой же солдат в упор, в поле и за бродом; солдат вблизи — голый, в латах или со щитом; стрелок и маг через поле; пара против пары. В правилах d6 «ловкач» — тот же предмет у бойца, который уворачивается.
lab-ground-nimble = ловкач
lab-ground-ford = брод
lab-stopped-crashed = Оборвано: показано то, что успели сосчитать.
lab-worker-died = Рабочий процесс погиб: его завершили или не хватило памяти. Попробуйте взять меньше процессов.
lab-kept-elsewhere = Вместо этого записано в { $file }.
lab-never-in-play = Изменение ни разу не сработало: с ним и без него все счётчики одинаковы.
lab-verdict-idle = Вывод: эти бои ничего о нём не говорят. Возьмите сцену, где оно действует.
lab-setup-scene = Сцена: { $text }.
lab-setup-rules = Правила: { $text }.
lab-setup-house = Домашние правила: { $text }.
lab-setup-changes = Изменено: { $text }.
lab-setup-options = Параметры: { $text }.
lab-setup-ai = ИИ по умолчанию: { $text }.
lab-not-for-sale = купить нельзя, поэтому цена обманчива.
lab-score-for-price = Счёт и цена: всё, что выше линии, — выгодная покупка
lab-grid = { $wins }, % (точность ±{ $margin }). По столбцам: { $across }
lab-same-key = Два ключа перебора должны быть разными.
lab-cause-ability = приём
lab-cause-trigger = триггер или эффект
lab-cause-slam = удар о препятствие
lab-cause-ground = огонь, порох и прочая местность
lab-fates = По бойцам
lab-fate-died = Гибель
lab-fate-fled = Бегство
lab-fate-hp = Осталось ХП
lab-fate-dealt = Нанесено урона
lab-fate-used = Атаки, заклинания, припасы и приёмы за бой:
lab-fate-flights = Сторона, чьи последние бойцы бежали, проигрывает. Бегство зависит от ИИ: берсерк не бежит никогда.
lab-fired = Что сработало
lab-fired-times = Раз
lab-fired-trigger = триггер
lab-fired-ability = приём
lab-fired-effect = эффект
lab-fired-bonus = постоянный бонус, в атаках
lab-bandage = бинт
lab-needs-heroes = Для этого вопроса нужны хотя бы два готовых героя, а в этих правилах их меньше.
lab-scene-by-name = Здесь нужно имя сцены, файл или состав сторон, а не загруженная Scene: для каждого изменения сцена читается заново.
lab-one-or-two-keys = Перебор принимает один или два ключа.
lab-ask-tune = Сколько нужно врагов?
lab-about-tune = Подбирает число красных, при котором синие побеждают с нужной частотой, — для каждого уровня ИИ.
lab-tune-wins = Доля побед синих
lab-ask-price = Сколько это стоит?
lab-about-price = Находит справедливую цену предмета, черты, заклинания, приёма или врага. Занимает около минуты.
lab-ask-show = Заглянуть в каталог
lab-about-show = Всё о любом враге, предмете, заклинании или эффекте.
lab-section-weapon = Оружие
lab-section-gear = Броня и реликвии
lab-section-supply = Припасы
lab-section-trait = Черты
lab-section-people = Народы
lab-section-school = Школы
lab-section-spell = Заклинания
lab-section-temperament = Нравы
lab-section-fighter = Враги и герои
lab-section-effect = Эффекты
lab-section-ability = Приёмы
lab-section-tactic = Тактики
lab-section-terrain = Местность
