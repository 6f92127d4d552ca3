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
sum-cast = −{ $cost } psi, { $psi } left
sum-resist = { $roll } vs { $against }
sum-ones = for ones
