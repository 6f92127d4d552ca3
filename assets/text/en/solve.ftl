solve-progress = Solving
solve-score = With best play, { $first } scores { $score } and { $second } { $rest }. A fight that nobody wins counts a half.
solve-exact = This is exact, over { $n } { $n ->
        [one] position
       *[other] positions
    }.
solve-coarse = This is not exact: HP and armour are kept in steps of up to { $step }, which leaves { $n } positions.
solve-long = This is not exact: a fighter who only defends could reach the limit on rounds, which is not counted.
solve-confirmed = The engine agrees: playing these choices, it gives { $score }. Fights: { $n }, seed { $seed }.
solve-unconfirmed = The engine disagrees: playing these choices, it gives { $score }. Fights: { $n }, seed { $seed }. Trust that figure, or raise --states.
solve-opens = { $name } opens with { $mix }.
solve-attacks = { $n ->
        [one] attack
       *[other] { $n } attacks
    }
solve-defences = { $n ->
        [one] defence
       *[other] { $n } defences
    }
solve-attack-letter = A
solve-defence-letter = D
solve-mix = a mix: don't be predictable
solve-first-round = The score of { $first } (rows) after the first choices of { $second } (columns)
solve-map = The best choice of { $name }, by their own life (up) and that of { $other } (across)
solve-life = { $name }: armour + HP
solve-map-note = Life is armour and HP together, as plain blows take them: armour first. Nobody's weapon has broken. On a page, curves give the fighter's score, and dots mark where armour ends.
solve-left-out = Left out
solve-without-moves = The ground, moves, flight, and rolling before assigning: the two stand toe to toe, and attack or defend.
solve-without-spare = { $name }: the spare { $what }, but for its weight
solve-without-shots = { $name }: shots of the { $what }
solve-without-supply = { $name }: { $what }
solve-without-spell = { $name }: the spell { $what }
solve-without-ability = { $name }: the ability { $what }
solve-without-triggers = { $name }: the triggers of { $what }
solve-without-bonus = { $name }: from { $what }, { $bonus }
solve-without-property = { $name }: what the { $what } inflicts
solve-without-wear = { $name }: wear of the { $what }, which here never breaks
solve-without-bandages = { $name }: bandages
solve-without-fate = { $name }: the fate roll
solve-without-effects = { $name }: the effects that they begin with
solve-not-a-duel = Only a duel can be solved: two fighters on two sides. Fighters here: { $n }.
solve-no-turns = Only a round of sealed orders can be solved, and { $rules } has turns. Try --rules d100 or --rules combined.
solve-deaths = This can't be solved: when the dying lose their later actions, each fighter's losses depend on the other's. Use sim, or --set house.deaths=round.
solve-fumbled = This can't be solved: a dropped weapon can be picked up, and only attacks and defences are weighed. Use sim, or --set house.fumbled=broken.
solve-universal = This can't be solved: everybody has this trait, and it does more than change the numbers of attacks and defences. Use sim.
solve-max-rounds = This can't be solved: over 1% of these fights run into the limit on rounds, and the solution doesn't count rounds. Raise the limit, or use sim.
solve-large-dice = This can't be solved: the dice of one roll may have { $most } sides in all.
solve-reload = This can't be solved: the weapon must be reloaded, and only attacks and defences are weighed. Use sim.
solve-actions = This can't be solved: a fighter may have up to { $most } actions, and this one has { $n }. Use sim.
