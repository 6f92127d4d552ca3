sum-bonus = бонус
sum-charge = натиск
sum-cover = укрытие
sum-guard = защита
sum-halved = половина
sum-body = доспех
sum-helmet = шлем
sum-shield = щит
sum-load = ноша
sum-over = сверх максимума
sum-no-dice = костей нет
sum-hp = { $sum } ХП
sum-healed = { $sum } ХП восстановлено
sum-guard-total = { $sum } защиты
sum-no-guard = { $sum } < 0: защиты нет
sum-contest = { $attack } против { $against } ({ $defence })
sum-fumble = 1 на d{ $sides }
sum-steps = бросок { $roll }: { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
sum-test = { $roll }, нужно { $difficulty }
sum-focus = { $sum } пси
sum-no-damage = { $sum } < 0: урона нет
sum-twice = { $kept }, а не { $dropped }
sum-crit = критический успех
sum-botch = критический провал: одни единицы
sum-cast = −{ $cost } пси{ $ones ->
        [0] {""}
       *[other] , −{ $ones } за единицы
    }, осталось { $psi }
sum-resist = { $roll } против { $against }
sum-ones = за единицы
sum-soaked = поглощено
sum-fumble-all = одни единицы на { $dice }
sum-chance = { $face } на d100
sum-unopposed = { $attack } против 0 ({ $defence }: костей нет)
sum-fumble-low = { $roll }: слишком мало
