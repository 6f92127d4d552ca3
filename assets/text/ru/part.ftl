part-damage = урон { $n }
part-drain = вытягивает { $n }%
part-heal = лечит { $n }
part-push = отбрасывает на { $n }
part-blink = переносит туда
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
part-stacks = складывается до { $n } раз
part-blow = удар на { $n }
part-strike = удар оружием на { $n }%
part-shoot = выстрел на { $n }%
part-disarm = выбивает оружие
part-interrupt = срывает оставшиеся приказы
part-guard-up = +{ $n } защиты на этот раунд
part-guard-down = сбивает { $n } защиты
part-corrode = снимает { $n } брони
part-pull = подтягивает на { $n }
part-summon = призывает: { $what }
