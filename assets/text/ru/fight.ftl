fight-header = Раунд { $round } · { $title }
fight-given = { $who }: приказов { $given } из { $actions }
fight-turn = { $who }: ещё { $n } { $n ->
        [one] действие
        [few] действия
       *[many] действий
    }
fight-clock = { $n } с
fight-next = Дальше: { $names }
fight-rolled = выпало { $roll }
fight-bar-hp = ХП
fight-bar-body = Доспех
fight-bar-helmet = Шлем
fight-more = и ещё { $n }
fight-earlier = ранее; «+» — назад
fight-log = Журнал боя
fight-menu = Меню
fight-thinking = Противник думает…
fight-too-slow = Время вышло.
fight-handover = { $player }: ваша очередь за клавиатурой.
    Нажмите пробел или Tab, когда соперник отвернётся.
fight-reveal = Все приказы отданы.
    Нажмите пробел или Tab, когда смотрите оба.
fight-gear = Вещи
fight-magic = Магия · пси: { $psi }
fight-orders = Другие приказы
fight-swap = Сменить оружие: { $item }
fight-no-magic = { $who } не владеет магией.
fight-orders-full = Действия кончились. Enter — подтвердить, Backspace — отменить приказ.
fight-none-in-range = «{ $item }»: нет цели — подойдите ближе или выйдите из-за укрытия.
fight-out-of-range = Слишком далеко или не видно.
fight-touches = Подействует: { $names }
fight-provokes = Если отойти, вдогонку { $n ->
        [one] ударит
        [few] ударят
       *[many] ударят
    }: { $names }.
fight-may-provoke = Если пойти дальше, вдогонку { $n ->
        [one] может
       *[other] могут
    } ударить: { $names }.
fight-disengage = Чтобы отойти от врага, нужно действий: { $n }.
fight-move-chance = { $n } { $n ->
        [one] шаг
        [few] шага
       *[many] шагов
    }: шанс дойти { $chance }.
fight-away = в { $n } { $n ->
        [one] клетке
        [few] клетках
       *[many] клетках
    }
fight-tile-floor = Ничто не мешает.
fight-tile-wall = Не пройти и ничего не видно.
fight-tile-door = Пока закрыта, не пройти и не видно. Открыть — одно действие.
fight-tile-open_door = В проёме один выстоит против многих.
fight-tile-barred_door = Придётся выбивать: действие и проверка сложности { $bar }.
fight-tile-water = Шагов на каждую клетку: { $water }.
fight-tile-cover = Не пройти. Кто стоит сразу за ним, получает { $cover } к защите от выстрелов.
fight-tile-exit = Кто сбежит через него, выйдет из боя живым.
fight-hint-attack = Выберите врага стрелками или Tab и нажмите Enter.
fight-hint-approach = Выберите, к кому идти, стрелками или Tab и нажмите Enter.
fight-hint-move = Выберите клетку стрелками и нажмите Enter.
fight-hint-cast = Выберите цель стрелками или Tab и нажмите Enter.
fight-hint-end-turn = Не потрачено действий: { $n }. Ещё раз Enter — и ход закончен.
fight-hint-assign = Выпало { $roll }. Отдайте бросок на защиту, перемещение или перевязку (в вещах).
fight-hint-roll = Enter бросит кость. Приказы перед ней после этого не изменить.
fight-hint-channel = Вы держите заклинание. Enter — держать дальше, { $key } — отпустить.
fight-hint-sealed = Enter — подтвердить приказы.
fight-hint-orders = Отдайте приказы. «{ $key }» — атака или сближение, если враг далеко.
fight-hint-turn = Каждое действие выполняется сразу. «{ $key }» — атака или сближение.
fight-fate = Бросок судьбы
fight-fate-about = { $who } при смерти. У вашей стороны один бросок судьбы на всю игру: если выпадет { $needs } или больше ({ $chance }), смерть пройдёт мимо и оставит 1 ХП.
fight-fate-take = Бросить
fight-fate-keep = Приберечь бросок
fight-about-wait = Пропустить действие.
fight-about-flee = Бежать от врага. Кто доберётся до открытого края или выхода, покинет бой живым.
fight-about-release = Перестать держать заклинание. Действия не тратит.
fight-about-open = Открыть дверь. Запертую придётся выбивать; пси прибавится к проверке.
fight-about-stance = Чем вы встречаете атаки, пока не выберете другое. Действия не тратит. Броня и Атлетика безопасны; провал Стойкости грозит кровотечением.
fight-about-attack = Пси, если её потратить, усиливает атаку. При двойном хвате удар одним оружием не требует хода на замах.
fight-about-stow = Убрать, чтобы освободить руку.
fight-about-draw = Взять в руки.
fight-about-reload = Зарядить оружие для следующего выстрела.
fight-about-heal = Потратить бинт. Он останавливает кровь и, если правила дают бросок, возвращает ХП.
fight-about-focus = Потратить все действия и бросить Колдовство на новый запас пси. Каждая единица отнимает очко.
fight-move-fixed = Шагов за раз: { $n }.
fight-move-rolled = Шагов — от { $least } до { $n }, по броску. До клеток со знаком : нужна удача.
fight-unseen = ▲ ещё { $n } { $n ->
        [one] строка
        [few] строки
       *[many] строк
    }: клавиша «-»
fight-too-far = { $cost }, далеко
fight-hint-open = Enter — открыть дверь.
fight-hint-unarmed = Руки пусты. «{ $attack }» — достать запасное оружие, «{ $gear }» — выбрать, какое.
fight-hint-pressed = Враг вплотную, не выстрелить: «{ $attack }» — бить кулаком, «{ $gear }» — сменить оружие.
fight-hint-unloaded = Оружие не заряжено. «{ $attack }» — перезарядить.
fight-hint-twin = «{ $attack }» — удар двумя, ценой следующего хода; «{ $orders }» — удар одним.
fight-hint-focus = Для чар нужна пси: «{ $cast }», затем фокусировка. «{ $attack }» — атака или сближение.
fight-hint-cast-now = «{ $cast }» — заклинание. «{ $attack }» — атака или сближение.
fight-hint-linger = Enter — дальше, когда оба дочитаете.
fight-abilities-on = Сколько ХП и брони в среднем потеряет { $name }
fight-abilities-on-hp = Сколько ХП в среднем потеряет { $name }
fight-catches = заденет: { $n }
fight-not-in-reach = не достать
fight-no-abilities = { $who } не знает приёмов.
fight-not-now = не сейчас
fight-tile-fire = Горит и не гаснет.
fight-tile-flames = Бежит дальше и гаснет.
fight-tile-brush = Идти не мешает.
fight-tile-keg = Не пройти.
fight-tile-pillar = Не пройти.
fight-bar-last = Было
fight-last = было: { $orders }
fight-no-orders = ничего
fight-told-on = { $what }, цель — { $name }
fight-tells = Первым приказом: { $tally }.
fight-seen = Приказы, начиная с последних: { $orders }.
fight-tactic = Повадка: { $about }
fight-more-on-sheet = Остальное — по Enter.
fight-hint-tell = { $who } выдаёт себя: враг увидит первый приказ, прежде чем отдать свои.
fight-hint-several = «{ $attack }» — атака на врага, выделенного в списке; «{ $target }» — выделить другого.
fight-way-through = На пути — { $what }.
