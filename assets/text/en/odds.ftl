odds-hurt = hurt
odds-kill = kill
odds-armour = break
odds-lands = lands
odds-lost = HP lost
odds-defences-0 = unguarded
odds-defences-1 = defending
odds-own-weapon = Your weapon breaks: { $chance }
odds-arrival = In reach in one move { $one }, in two { $two }
odds-attack = One attack on { $name }
odds-charge = A charge (+{ $bonus }) at { $name }
odds-on-arrival = Once in reach of { $name }
odds-title = { $who } ({ $means }) { $charge ->
        [0] attacks { $target }
       *[other] charges (+{ $charge }) at { $target }
    }{ $guard ->
        [none] {""}
        [up] , who defends
        [twice] , who defends twice
       *[down] , who doesn't defend
    }.
odds-long-hit = Costs HP or armour
odds-long-hurt = Costs HP
odds-long-kill = Kills
odds-long-crit = Is a critical roll
odds-long-armour_breaks = Breaks a piece of armour
odds-long-weapon_breaks = Breaks the attacker's weapon
odds-long-mean = Mean HP lost
odds-dies = { $hp }, death
odds-round-risk = { $who }, { $n ->
        [0] with no enemy in reach
        [1] if the enemy in reach attacks
        [2] if both in reach attack
       *[other] if all { $n } in reach attack
    }: dies { $death }, is hurt { $hurt }.
odds-armour-risk = Armour: loses { $worn } of { $whole } on average; a piece is destroyed { $lost }.
odds-move-risk = Free attacks: { $death } to die, { $hurt } to be hurt.
odds-luck = { $side }: luckier than in { $rank }% of fights, over { $n } { $n ->
        [one] die
       *[other] dice
    }.
odds-mean = mean
odds-ordered-0 = attacking
odds-ordered-1 = defending
odds-working-on = { $what } on { $name }
odds-if-they-stay = { $name }, if they stay
odds-defences-2 = defends×2
odds-ordered-2 = defends×2
