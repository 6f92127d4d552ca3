end-title = { $title } · { $n } { $n ->
        [one] раунд
        [few] раунда
       *[many] раундов
    } · сид { $seed }
end-stands = { $who } на ногах: { $hp } из { $most } ХП.
end-fell = { $who } { $who_gender ->
        [f] погибла
        [n] погибло
       *[m] погиб
    } в раунде { $round }: { $cause }.
end-fled = { $who } { $who_gender ->
        [f] сбежала
        [n] сбежало
       *[m] сбежал
    } в раунде { $round }.
end-player = Игрок { $n }
end-computer = Компьютер
end-score = Счёт: { $score }{ $draws ->
        [0] {""}
       *[other] ; ничьих: { $draws }
    }
end-again = Реванш
end-swap = Реванш со сменой сторон
end-log = Перечитать весь бой
end-done = Закончить
end-resume = Вернуться в бой
end-leave = Выйти из боя
end-you = Вы
end-replay = Посмотреть запись
