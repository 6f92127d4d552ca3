part-damage = урон { $n }
part-drain = возвращает себе { $n }% урона
part-heal = восстанавливает { $n } ХП
part-push = отбрасывает на { $n }
part-blink = переносит в эту клетку
part-opens = открывает двери
part-cure = снимает: { $what }
part-ground = создаёт: { $what }
part-turns = на { $n } { $n ->
        [one] ход
        [few] хода
       *[many] ходов
    }
part-psi = { $n } пси
part-inflict = { $what }
part-stacks = складывается, предел — { $n }
part-blow = удар силой { $n }
part-strike = удар оружием, { $n }% урона
part-shoot = выстрел, { $n }% урона
part-disarm = выбивает оружие
part-interrupt = срывает оставшиеся приказы
part-guard-up = +{ $n } к защите на этот раунд
part-guard-down = снижает защиту на { $n }
part-intercept = принимает удар на себя
part-corrode = снижает прочность брони на { $n }
part-save = спасает проверка: { $what }, { $n } и выше
part-pull = подтягивает на { $n }
part-summon = призывает: { $what }
part-slam = урон { $n }, если налетит на преграду, и тому, на кого налетит
part-element = стихия: { $what }
part-steal = крадёт припас или бинт
part-revive = поднимает павших с { $n } ХП
part-shatter = ломает оружие
part-corrode-body = снижает прочность доспеха на { $n }
part-corrode-helmet = снижает прочность шлема на { $n }
part-slam-alone = урон { $n }, если налетит на преграду
part-save-plain = спасает бросок { $n } и выше
