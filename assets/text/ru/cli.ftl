cli-examples = Примеры
cli-option-lang = Язык сообщений.
cli-option-help = Показать эту справку.
cli-option-version = Показать версию.
cli-option-ui = Где играть.
cli-option-rules = d100, d6, combined или файл правил.
cli-option-seed = Одно и то же зерно даёт те же кости.
cli-option-json = Выводить JSON, по объекту на строку.
cli-option-format = Разметка вывода.
cli-landsknecht = Текстовая игра о боях и лаборатория для проверки правил. Без команды открывает главное меню.
cli-landsknecht-examples = landsknecht
    landsknecht --ui window --lang ru
    landsknecht play duel
cli-play = Сыграть один бой.
    SCENE — файл или имя готовой сцены; без неё — быстрый бой.
cli-play-hotseat = Всеми сторонами командуют люди.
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
cli-checked = { $file }: { $kind ->
        [scene] сцена
        [rules] файл правил
        [character] персонаж
       *[settings] файл настроек
    } в порядке.
