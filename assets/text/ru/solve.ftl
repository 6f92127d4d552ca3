solve-progress = Решение
solve-score = При лучшей игре { $first } набирает { $score }, а { $second } — { $rest }. Бой без победителя идёт за половину.
solve-exact = Ответ точный; позиций: { $n }.
solve-coarse = Ответ приближённый: ХП и броня взяты с шагом до { $step }; позиций: { $n }.
solve-long = Ответ приближённый: тот, кто только защищается, мог бы дотянуть до предела раундов, а он не учтён.
solve-confirmed = Движок согласен: игра по этому решению даёт { $score }. Боёв: { $n }, сид { $seed }.
solve-unconfirmed = Движок не согласен: игра по этому решению даёт { $score }. Боёв: { $n }, сид { $seed }. Верьте этому числу или увеличьте --states.
solve-opens = { $name } начинает так: { $mix }.
solve-attacks = { $n ->
        [1] атака
        [one] { $n } атака
        [few] { $n } атаки
       *[many] { $n } атак
    }
solve-defences = { $n ->
        [1] защита
        [one] { $n } защита
        [few] { $n } защиты
       *[many] { $n } защит
    }
solve-attack-letter = А
solve-defence-letter = З
solve-mix = вперемешку, чтобы не угадали
solve-first-round = Сколько набирает { $first } (строки) в зависимости от того, как начнёт { $second } (столбцы)
solve-map = { $name }: лучший выбор. По вертикали — свой запас жизни, по горизонтали — { $other }
solve-life = { $name }: броня + ХП
solve-map-note = Запас жизни — броня и ХП вместе, в том порядке, в каком их снимают обычные удары: сперва броня. Оружие у обоих цело. На странице кривые показывают счёт бойца, а пунктир — где кончается броня.
solve-left-out = Не учтено
solve-without-moves = Местность, перемещения, бегство и бросок до выбора действия: двое стоят вплотную и только атакуют или защищаются.
solve-without-spare = { $name }: запасное оружие ({ $what }), кроме его веса
solve-without-shots = { $name }: стрельба ({ $what })
solve-without-supply = { $name }: { $what }
solve-without-spell = { $name }: заклинание «{ $what }»
solve-without-ability = { $name }: приём «{ $what }»
solve-without-triggers = { $name }: триггеры ({ $what })
solve-without-bonus = { $name }: { $bonus } ({ $what })
solve-without-property = { $name }: состояния от ударов ({ $what })
solve-without-wear = { $name }: износ щита ({ $what }); здесь он не ломается
solve-without-bandages = { $name }: бинты
solve-without-fate = { $name }: бросок судьбы
solve-without-effects = { $name }: начальные состояния
solve-not-a-duel = Решить можно только поединок: два бойца на двух сторонах. Здесь бойцов: { $n }.
solve-no-turns = Решить можно только раунд с тайными приказами, а в { $rules } ходят по очереди. Попробуйте --rules d100 или --rules combined.
solve-deaths = Это не решается: если умирающий теряет оставшиеся действия, потери одного бойца зависят от потерь другого. Возьмите sim или --set house.deaths=round.
solve-fumbled = Это не решается: выроненное оружие можно поднять, а в расчёте только атаки и защиты. Возьмите sim или --set house.fumbled=broken.
solve-universal = Это не решается: эта черта есть у всех, и она не сводится к числам атак и защит. Возьмите sim.
solve-max-rounds = Это не решается: больше 1% таких боёв упирается в предел раундов, а решение раунды не считает. Поднимите предел или возьмите sim.
solve-large-dice = Это не решается: у костей одного броска может быть не больше { $most } граней в сумме.
solve-reload = Это не решается: оружие нужно перезаряжать, а в расчёте только атаки и защиты. Возьмите sim.
solve-actions = Это не решается: действий у бойца может быть не больше { $most }, а здесь их { $n }. Возьмите sim.
