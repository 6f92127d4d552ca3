cli-examples = Примеры
cli-option-lang = Язык сообщений.
cli-option-help = Показать эту справку.
cli-option-version = Показать версию.
cli-option-ui = Где играть: во весь терминал, в окне или простыми строками текста.
cli-option-rules = d100, d6, combined или файл правил.
cli-option-seed = Один и тот же сид даёт те же кости.
cli-option-json = Выводить JSON, по объекту на строку.
cli-option-out = Не выводить на экран, а записать в этот файл в UTF-8.
cli-out-is-input = В этом файле сохранённая игра или исходные данные команды, и они пропали бы. Укажите другой.
cli-out-failed = Стол сохранён, повторять команду не нужно. Её вывод — выше.
cli-older-table = Под этим именем открывался и стол из прежней версии. Теперь его имя — «{ $name }».
cli-option-format = Разметка вывода.
cli-landsknecht = Текстовая игра о боях и лаборатория для проверки правил. Без команды открывает главное меню.
cli-landsknecht-examples = landsknecht
    landsknecht --ui window --lang ru
    landsknecht play duel
cli-play = Сыграть один бой.
    SCENE — файл или имя готовой сцены; без неё — быстрый бой.
cli-play-hotseat = Всеми сторонами командуют люди.
cli-play-player = Имя игрока; по одному на сторону, в порядке сторон. Включает --hotseat.
cli-play-clock = Время на приказы одной стороны; 0 — без часов.
cli-play-examples = landsknecht play duel
    landsknecht play --rules d6 --seed 7
    landsknecht play duel --hotseat --clock 30
cli-resolve = Разыграть раунды, записанные в сценах.
    Сверяет итог с [expect] и при расхождении завершается с кодом 1.
cli-resolve-examples = landsknecht resolve fight.toml
    landsknecht resolve fight.toml --format bbcode --lang ru
    landsknecht resolve cases/*.toml --json
cli-unmet = { $file }: { $path } равно { $found }, а в [expect] записано { $expected }.
cli-check = Проверить сцены, файлы правил, персонажей и настройки.
cli-check-examples = landsknecht check fight.toml house.toml
cli-check-why = Объяснить, почему бойца нельзя купить.
cli-checked = { $file }: { $kind ->
        [scene] сцена в порядке
        [rules] файл правил в порядке
        [character] персонаж в порядке
        [empty] файл пуст — это не сцена, а как файл правил он ничего не меняет
       *[settings] файл настроек в порядке
    }.
cli-option-fights = Сколько боёв провести.
cli-option-jobs = Число процессов; на результат не влияет.
cli-option-ai = Командует бойцами, у которых не указан ИИ: random, berserk, cautious, recruit, veteran, master или тактика из правил.
cli-option-csv = Записать таблицу CSV; без имени файла — вывести её.
cli-option-decimal-comma = В таблице делить столбцы знаком ; и писать числа с запятой — как ждёт русский Excel.
cli-option-html = Записать страницу с графиками.
cli-option-set = Изменить сцену или правила: house.defence=each, Karl.hp=120, red.ai=berserk, weapon.sword.damage=1d90.
cli-option-precision = Остановиться, когда 95%-е интервалы сузятся до такого отклонения.
cli-sim = Сыграть сцену много раз, ИИ против ИИ.
    SCENE — файл, готовая сцена или расклад вроде "2 пикинёра против 3 гоблинов".
cli-sim-fight = Вывести текстом один бой с этим номером.
cli-sim-watch = Посмотреть один бой с этим номером.
cli-sim-examples = landsknecht sim "2 пикинёра против 3 гоблинов"
    landsknecht sim duel --precision 1% --set house.defence=each
    landsknecht sim duel --seed 7 --watch 12
cli-matrix = Столкнуть каждое оружие, героя, врага или тактику со всеми остальными.
    Имена NAME ограничивают список.
cli-matrix-fights = Боёв на каждую пару.
cli-matrix-fighter = Кто носит вещи или следует тактике.
cli-matrix-size = Бойцов на сторону.
cli-matrix-field = Местность вместо чистого поля.
cli-matrix-examples = landsknecht matrix builds --rules d6 --html heroes.html
    landsknecht matrix weapons sword axe pike -n 400
cli-sweep = Перебрать значения одного числа или переключателя либо сразу двух.
cli-sweep-examples = landsknecht sweep duel house.defence
    landsknecht sweep "karl vs walter" house.charge=0..60:10 --html charge.html
    landsknecht sweep duel weapon.sword.damage=1d60..1d120:20
    landsknecht sweep "karl vs goblin" goblin.count=1..5 goblin.hp=20..60:20
cli-compare = Сыграть два варианта на одних и тех же костях и сказать, какой лучше.
cli-compare-with = Чем отличается второй вариант: как в --set или rules=ФАЙЛ.
cli-compare-examples = landsknecht compare duel --with house.fumbles=false
    landsknecht compare "karl vs 2 reiver" "greta vs 2 reiver"
cli-tune = Подобрать значение, при котором первая сторона побеждает с нужной частотой.
    RANGE — как у sweep; шаг равен 1, если не задан другой.
cli-tune-wins = Доля побед первой стороны; по умолчанию 50%.
cli-tune-fights = Наибольшее число боёв на каждый уровень ИИ.
cli-tune-precision = С какой точностью знать долю побед в ответе; по умолчанию 4%.
cli-tune-examples = landsknecht tune "karl + greta vs goblin" goblin.count=1..12 --wins 75%
    landsknecht tune duel Karl.hp=50..300 --html hp.html
cli-solve = Рассчитать лучшую игру в поединке: когда атаковать, а когда защищаться.
    Ответ не зависит от ИИ. Нужны правила d100 или combined.
cli-solve-states = Сколько состояний ХП и брони держать на бойца; по умолчанию 400. Больше — точнее и дольше.
cli-solve-fights = Сколько боёв сыграть для проверки; по умолчанию 10 000, а при точном ответе — ни одного.
cli-solve-jobs = Ничего не меняет: поединок решается в одном процессе.
cli-solve-examples = landsknecht solve duel --html duel.html
    landsknecht solve "karl vs reiver" --rules d100 --set house.defence=each
cli-price = Узнать, сколько золота стоит предмет, черта, заклинание, приём или враг.
    Вместо ID можно указать бонус, например guard=10.
cli-price-rates = Оценить и обычные бонусы — в золоте и в ХП.
cli-price-fighter = Испытывать только на этом бойце, а не на героях.
cli-price-fights = Наибольшее число боёв с каждой записью; столько же — без неё.
cli-price-precision = Остановиться, когда цена известна с точностью до этой её доли; по умолчанию 20%.
cli-price-examples = landsknecht price zweihander --rules d100
    landsknecht price troll --html troll.html
    landsknecht price guard=10 hardy
cli-show = Показать всё о любой записи каталога.
cli-show-html = Записать в виде страницы.
cli-show-examples = landsknecht show goblin --rules d100
    landsknecht show weapon.sword --json
cli-best = Найти сильнейшие сборки, какие позволяет оружейная. Занимает несколько минут.
cli-best-budget = Сколько золота тратить вместо бюджета оружейной.
cli-best-save = Сохранить находки как персонажей NAME 1, NAME 2 и так далее.
cli-best-fights = Число боёв на весь поиск; по умолчанию 16 000.
cli-best-examples = landsknecht best --rules d6 --html best.html
    landsknecht best --rules house.toml --budget 400 --save Champion
cli-diff = Показать, что меняет файл правил: кто усилился, кто ослаб, какие появились изъяны.
cli-diff-rules = Сравнивать с этими правилами, а не с теми, которые файл дополняет.
cli-diff-fights = Наибольшее число боёв на каждого бойца или предмет, до и после.
cli-diff-examples = landsknecht diff house.toml
    landsknecht diff d100 --set weapon.axe.damage=1d150
cli-health = Проверить весь набор правил на изъяны. Занимает несколько минут.
cli-health-fights = Боёв на каждый вопрос.
cli-health-examples = landsknecht health d6
    landsknecht health house.toml --html health.html
cli-rules = Показать все переключатели и числа правил или создать заготовку своих.
cli-rules-list = Показать раздел каталога.
cli-rules-starter = Создать файл правил с пояснениями.
cli-rules-examples = landsknecht rules d6
    landsknecht rules --list weapon
    landsknecht rules d100 --starter house.toml
cli-odds = Точные шансы одной атаки.
    Считается, что до цели можно достать.
cli-odds-defend = У цели есть один бросок защиты.
cli-odds-charge = Атака идёт после сближения.
cli-odds-spell = Заклинание вместо оружия.
cli-odds-examples = landsknecht odds "karl vs reiver" Karl Reiver --defend
    landsknecht odds "karl vs goblin" Karl Goblin --rules d6 --json
cli-replay = Посмотреть или проверить запись боя.
cli-replay-verify = Заново разыграть приказы и назвать первый раунд с расхождением.
cli-replay-format = Вывести весь бой в этой разметке.
cli-replay-examples = landsknecht replay fight.json
    landsknecht replay fight.json --verify
cli-table = Стол мастера для игр по переписке.
    TABLE — имя (такой стол виден и в главном меню) или путь к файлу .json.
cli-table-examples = landsknecht table open пятница "Карл против Курдюка"
    landsknecht table round пятница posts.txt --format bbcode
    landsknecht table rule пятница "Карл: урон 500"
cli-option-dice = Файл с костями, брошенными на стороне, по строке на бойца.
cli-table-open = Открыть новый стол по сцене.
cli-table-open-from = Бойцы с теми же именами приходят такими, какими их оставил этот стол.
cli-table-open-company = Вместе с --from: выжившие первой стороны прежнего стола заменяют первую сторону сцены.
cli-table-open-ai = Кто ведёт бойцов стороны, оставшихся без приказа; при «none» они замирают.
cli-table-open-examples = landsknecht table open пятница ford --ai red=veteran
    landsknecht table open второй crypt --from пятница --company
cli-table-read = Показать, как будут поняты приказы, ничего не бросая.
    POSTS — файл; без него читается стандартный ввод.
cli-table-read-examples = echo "Карл: атака Курдюка, защита" | landsknecht table read пятница
cli-table-round = Разыграть раунд по приказам и вывести его.
    POSTS — файл; без него читается стандартный ввод. Кости можно дописать в конце строки: [40 86], [? 86], [40 ...].
cli-table-round-ai = Кто с этого раунда ведёт бойцов стороны, оставшихся без приказа.
cli-table-round-examples = landsknecht table round пятница posts.txt --format markdown
cli-table-rule = Вмешаться в бой между раундами.
cli-table-rule-examples = landsknecht table rule пятница "Карл: хп 50, клетка 3 4" "новый: гоблин красные 9 4"
    landsknecht table rule пятница привал
    landsknecht table rule пятница "Карл: урон 500 защита 50"
    landsknecht table rule пятница "Карл: проверка атлетики 12, эффект оглушение"
cli-table-undo = Отменить последние решения мастера, а если их нет — последний раунд.
cli-table-undo-examples = landsknecht table undo пятница
cli-table-show = Снова вывести раунд или нынешнее положение.
cli-table-sheet = Вывести листы персонажей для публикации.
    Без имён — листы первой стороны и всех, у кого указан игрок.
cli-table-sheet-save = Ещё и сохранить каждого как персонажа: здоровым и в починенной броне.
cli-table-sheet-examples = landsknecht table sheet пятница --format discord
    landsknecht table sheet пятница Карл --save
cli-table-show-part = Вывести только это из сообщений для чата.
cli-option-png = Ещё и нарисовать карту в этот файл.
cli-table-show-round = Номер раунда; по умолчанию последний.
cli-table-show-examples = landsknecht table show пятница --round 2 --format bbcode
cli-campaign = Одиночная игра: одна жизнь на Дороге.
cli-campaign-hero = Сразу выйти в путь этим готовым героем.
cli-campaign-difficulty = Насколько живучи враги и щедры заказчики.
cli-campaign-rank = Ранг похода; следующий открывается победой.
cli-campaign-daily = Взять сид дня.
cli-campaign-ai = С --autoplay: ИИ или тактика, что ведёт отряд в боях; по умолчанию veteran.
cli-campaign-autoplay = Дать ИИ пройти столько походов, начиная с сида, и вывести итог.
cli-campaign-examples = landsknecht campaign
    landsknecht campaign --rules d6 --seed 7 --hero agnes
    landsknecht campaign --autoplay 20 --json
cli-completion = Вывести скрипт, с которым оболочка дополняет эту команду по Tab.
cli-completion-examples = eval "$(landsknecht completion bash)"
    landsknecht completion fish > ~/.config/fish/completions/landsknecht.fish
