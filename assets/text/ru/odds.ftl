odds-hurt = рана
odds-kill = убить
odds-armour = брешь
odds-lands = успех
odds-lost = урон ХП
odds-defences-0 = открыт
odds-defences-1 = в защите
odds-own-weapon = Ваше оружие сломается: { $chance }
odds-arrival = Дойти за одно действие { $one }, за два { $two }
odds-attack = Одна атака, цель — { $name }
odds-charge = Натиск (+{ $bonus }), цель — { $name }
odds-on-arrival = { $name }: когда подойдёте
odds-title = { $who } ({ $means }) атакует{ $charge ->
        [0] {""}
       *[other] {" "}с натиском (+{ $charge })
    }, цель — { $target }{ $guard ->
        [none] {""}
        [up] , в защите
        [twice] , в двойной защите
       *[down] , без защиты
    }.
odds-long-hit = Снимет ХП или броню
odds-long-hurt = Ранит
odds-long-kill = Убьёт
odds-long-crit = Критический бросок
odds-long-armour_breaks = Сломает часть брони
odds-long-weapon_breaks = Сломает оружие атакующего
odds-long-mean = Средняя потеря ХП
odds-dies = { $hp }, смерть
odds-round-risk = { $who }, если { $n ->
        [0] враг и не достанет
        [1] враг атакует
        [2] атакуют оба, кто достаёт
       *[other] атакуют все, кто достаёт ({ $n })
    }: гибель { $death }, рана { $hurt }.
odds-armour-risk = Броня: в среднем уйдёт { $worn } из { $whole }; риск лишиться вещи { $lost }.
odds-move-risk = Удары вдогонку: гибель { $death }, рана { $hurt }.
odds-luck = { $side }: везло больше, чем в { $rank }% боёв ({ $n } { $n ->
        [one] кость
        [few] кости
       *[many] костей
    }).
odds-mean = в ср.
odds-ordered-0 = атакует
odds-ordered-1 = в защите
odds-working-on = { $what }, цель — { $name }
odds-if-they-stay = { $name }, если не уйдёт
odds-defences-2 = 2 защиты
odds-ordered-2 = 2 защиты
