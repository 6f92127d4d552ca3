error-did-you-mean = Может быть, «{ $guess }»?

## Файлы
error-no-file = Такого файла нет.
error-no-scene = Нет ни такого файла, ни готовой сцены с таким именем. Готовые сцены: { $known }.
error-no-rules = «{ $word }» — не набор правил ({ $known }) и не файл правил.
error-unreadable = Файл не читается: { $reason }.
error-unwritable = Файл не удаётся записать: { $reason }.
error-too-big = Файл больше предельных { $most } КБ.
error-not-text = Это не текст в UTF-8, UTF-16 или Windows-1251.
error-toml = Ошибка в записи TOML: { $reason }. Проверьте там кавычки и скобки.
error-curly-quotes = В строке { $line } фигурные кавычки, а в TOML нужны прямые ("). Наберите их заново.
error-too-deep = Таблицы и списки вложены слишком глубоко; предел — { $most }.
error-newer = Это формат версии { $version } из более нового «Ландскнехта»; здесь читаются версии до { $known }. Обновите игру.
error-rules-loop = Этот файл правил расширяет сам себя — напрямую или через другие.

## Значения
error-unknown-key = Неизвестный ключ «{ $word }». Здесь возможны: { $known }.
error-foreign-key = В правилах { $rules } нет ключа «{ $word }». Уберите его или выберите другие правила.
error-missing-key = Не хватает ключа «{ $word }». Добавьте его.
error-type = Здесь { $expected ->
        [int] нужно целое число без кавычек
        [str] нужен текст в кавычках
        [bool] нужно true или false
        [list] нужен список в [ ]
        [cell] нужна клетка, например [3, 2]
       *[table] нужна таблица
    }, а записано { $found }.
error-range = { $found } — вне пределов. Нужно число от { $least } до { $most }.
error-choice = { $found } не подходит. На выбор: { $known }.
error-control = В тексте есть управляющий символ. Уберите его.
error-long = Слишком длинно; предел — { $most }.
error-name = В имени от 1 до { $most } знаков; двоеточие, запятая, точка с запятой и # в начале недопустимы.
error-dice = { $found } — не урон. Запишите 1dX, 1dX+K или число, например "1d100".
error-die-size = У кости от 2 до { $most } граней: кость с одной гранью взрывалась бы вечно.
error-unknown-entry = В каталоге правил { $rules } нет записи «{ $word }» в разделе { $kind }.
error-paired = Чтобы начать с парой, первые два оружия должны быть одноручными.
error-kind-loop = Запись «{ $word }» ссылается через kind на саму себя.

## Сцены
error-map-tile = Знак «{ $found }» в клетке { $x } { $y } неизвестен. Знаки карты: { $known }
error-map-ragged = Длина ряда { $y } — { $found }, а первого — { $width }. Выровняйте их.
error-map-size = Карта бывает от 1 до { $most } клеток по каждой стороне.
error-sides = Для боя нужны хотя бы две стороны. Добавьте [[fighter]] с другим side.
error-same-name = Имя «{ $word }» носят двое. Переименуйте одного.
error-same-cell = В клетке { $x } { $y } уже стоит { $name }. Переставьте кого-нибудь.
error-no-room = На карте нет свободной клетки для этого бойца. Увеличьте её.
error-initiative = Перечислите каждого бойца ровно один раз: { $known }.
error-set = Настройка записывается как КЛЮЧ=ЗНАЧЕНИЕ, например house.defence=each или Karl.hp=120.
error-set-target = «{ $word }» — не house, не боец, не сторона и не раздел каталога.

## Что запрещают правила
error-hp-over-max = hp { $hp } больше, чем max_hp { $most }. Поднимите max_hp или уменьшите hp.
error-no-damage = Оружию нужен урон, например damage = "1d100".
error-reach-and-range = У оружия бывает либо reach, либо range, но не оба сразу.
error-too-many-weapons = Слишком много оружия ({ $count }): больше { $most } не унести.
error-slots = Это оружие не помещается в слоты (их { $most }). В слот входят два одноручных, одно двуручное или парное.
error-same-slot = Две вещи занимают одно место ({ $word }). Оставьте одну.
error-too-many-spells = Слишком много заклинаний ({ $count }): маг готовит не больше { $most }.
error-too-many-schools = Для нескольких школ ({ $count }) нужна особая черта; черты этого бойца дают только { $most }.
error-mastery = При { $count } { $count ->
        [one] школе
       *[other] школах
    } мастерство не выше { $most }, поэтому { $level } — слишком много.
error-spell-unlearnt = { $item }: нужно мастерство { $level } в этой школе.
error-quality-cap = { $item }: качество { $quality } недоступно; возможны: { $known }.
error-upgrades = { $item }: при качестве { $quality } число разных характеристик с +1 равно { $count }. Столько и перечислите в upgrades.
error-legendary = Легендарные вещи не покупают и не куют.

## Введённые кости
error-dice-few = { $name }: костей не хватает, нужен ещё один бросок d{ $sides }. Допишите его.
error-dice-many = { $name }: лишние кости — { $faces }.
error-dice-face = { $name } бросает здесь d{ $sides }, а грани { $face } у этой кости нет.
error-dice-word = { $name }: среди костей записано «{ $word }». Грань — это целое число от 1 или ?, чтобы бросила игра.

## Settings
error-key-length = Клавиша — это один знак.
error-key-clash = Клавиша «{ $key }» уже занята командой «{ $command }». Выберите другую.
error-pair-hands = Парное оружие занимает обе руки. Добавьте hands = 2.
