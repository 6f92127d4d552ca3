sum-bonus = bonus
sum-charge = charge
sum-cover = cover
sum-guard = guard
sum-halved = halved
sum-body = body
sum-helmet = helm
sum-shield = shield
sum-load = load
sum-over = over max
sum-no-dice = no dice
sum-hp = { $sum } HP
sum-healed = { $sum } HP back
sum-guard-total = { $sum } guard
sum-no-guard = { $sum } < 0: no guard
sum-contest = { $attack } vs { $defence } { $against }
sum-fumble = 1 on d{ $sides }
sum-steps = roll { $roll }: { $steps } { $steps ->
        [one] step
       *[other] steps
    }
sum-test = { $roll }, needs { $difficulty }
sum-focus = { $sum } psi
sum-no-damage = { $sum } < 0: damage stops at 0
sum-twice = { $kept }, not { $dropped }
sum-crit = a critical success
sum-botch = a critical failure: all ones
sum-cast = −{ $cost } psi{ $ones ->
        [0] {""}
       *[other] , −{ $ones } for ones
    }, { $psi } left
sum-resist = { $roll } vs { $against }
sum-ones = for ones
sum-soaked = soaked
sum-fumble-all = all ones on { $dice }
sum-chance = { $face } on d100
sum-unopposed = { $attack } vs { $defence } no dice
sum-fumble-low = { $roll }: too low
