sheet-bonus-melee = { $n } Melee
sheet-bonus-shooting = { $n } Shooting
sheet-bonus-strength = { $n } Strength
sheet-bonus-toughness = { $n } Toughness
sheet-bonus-athletics = { $n } Athletics
sheet-bonus-armour = { $n } Armour
sheet-bonus-sorcery = { $n } Sorcery
sheet-bonus-hide = { $n } Armour, not worn
sheet-bonus-shield = { $n } shield defence
sheet-bonus-ward = { $n } ward
sheet-bonus-hp = { $n } HP
sheet-bonus-actions = { $n } to actions
sheet-bonus-speed = { $n } to steps
sheet-bonus-damage = { $n } melee damage
sheet-bonus-aim = { $n } missile damage
sheet-bonus-guard = { $n } guard
sheet-bonus-charge = { $n } on a charge
sheet-bonus-fists = { $n } with fists
sheet-bonus-healing = { $n } to bandaging
sheet-bonus-focus = { $n } psi on focusing
sheet-bonus-schools = { $n } to schools
sheet-bonus-ironborn = Toughness adds to Armour
sheet-bonus-twin_grip = wields two two-handed weapons
sheet-bonus-slippery = leaves a melee freely, unless holding a missile weapon
sheet-bonus-sure_grip = never fumbles
sheet-bonus-bloodless = never bleeds
sheet-bonus-poison_proof = can't be poisoned
sheet-bonus-steady = can't be stunned
sheet-pair = a pair
sheet-two-handed = two-handed
sheet-reach = reach { $n }
sheet-range = range { $n }
sheet-reload = reload { $n }
sheet-pierce = { $n }% passes armour
sheet-flank = +{ $n } beside an ally
sheet-first_strike = strikes first
sheet-sturdy = never breaks
sheet-cost = { $n } psi
sheet-upkeep = channelled at { $n } a turn
sheet-target-enemy = an enemy within { $n }
sheet-target-ally = oneself or an ally within { $n }
sheet-target-self = oneself
sheet-target-cell = a cell within { $n }
sheet-radius = radius { $n }
sheet-spares_allies = tells friend from foe
sheet-shield-lasts = lasts { $n }
sheet-absorbs = absorbs { $n }
sheet-danger = on a critical failure, { $name }
sheet-school = { $school }, mastery { $level }.
sheet-property-armour_piercing = { $scale ->
        [blow] { $n }% of a blow passes armour.
       *[pool] +{ $n } to hit whoever wears armour.
    }
sheet-property-shield_breaker = { $scale ->
        [blow] +{ $n } damage
       *[pool] +{ $n } Strength
    } against a shield.
sheet-property-piercing_shot = { $scale ->
        [blow] A hit in the top { $keen }% of the die
       *[pool] A critical hit
    } goes on to the enemy behind.
sheet-property-thunder = { $scale ->
        [blow] A hit in the top { $keen }% of the die
       *[pool] A critical hit
    } stuns.
sheet-property-sharpened = { $scale ->
        [blow] A wound in the top { $keen }% of the die
       *[pool] A critical hit
    } causes bleeding.
sheet-property-venom = Any wound poisons.
sheet-in-hand = in hand
sheet-stowed = stowed
sheet-unloaded = unloaded
sheet-fled = fled
sheet-dead = dead
sheet-psi = psi { $n }
sheet-channel = channelling
sheet-winding = winding up
sheet-hp = HP { $hp }/{ $most }
sheet-bandages = { $n } { $n ->
        [one] bandage
       *[other] bandages
    }
sheet-fate = has a fate roll
sheet-load = −{ $n } guard from the load
sheet-defence = Defends with { $what }: { $n } { $n ->
        [one] die
       *[other] dice
    }
sheet-temperament = Temperament: { $name }. { $about }
sheet-bonus-crit = { $n }% on a crit
sheet-bonus-soak = { $n } soaked from each wound
sheet-bonus-quick = attacks land first
sheet-bonus-rooted = can't move
sheet-mark = on one fighter at a time
sheet-then = then { $what }
sheet-bonus-routed = can't attack
sheet-target-reach = within the weapon's reach
sheet-line = in a line
sheet-spares_target = round the target
sheet-only-allies = allies only
sheet-only-enemies = enemies only
sheet-actions = { $n } actions
sheet-first = before the blows
sheet-windup = winds up for { $n } { $n ->
        [one] turn
       *[other] turns
    }
sheet-uses = { $n ->
        [1] once
       *[other] { $n } times
    } a fight
sheet-cooldown = { $n ->
        [0] once a turn
        [1] rests 1 turn
       *[other] rests { $n } turns
    }
sheet-ability = { $name } ({ $what })
sheet-immune = proof against { $what }
sheet-tied = while its cause stands adjacent
sheet-otherwise = otherwise: { $what }
sheet-marked = winding up { $what }
sheet-turns-left = { $n } { $n ->
        [one] turn
       *[other] turns
    } left
sheet-ready-in = ready in { $n } { $n ->
        [one] turn
       *[other] turns
    }
sheet-uses-left = { $n } left
sheet-dropped = The { $item } lies at { $x } { $y }. Draw it from within a step.
sheet-told = first: { $order }
sheet-bonus-tell = shows the first order
sheet-reacts = { $to ->
        [time] each round
       *[other] under { $element }
    }: { $what }
sheet-most = { $n } at most
sheet-bonus-fumble = { $n } to the faces that fumble
sheet-bonus-lanyard = keeps the weapon after a fumble
sheet-bonus-attack = { $n } to attack totals
sheet-bonus-defence = { $n } to defence totals
sheet-bonus-athletics_total = { $n } to Athletics totals
sheet-bonus-toughness_total = { $n } to Toughness totals
sheet-bonus-armour_total = { $n } to Armour totals
sheet-bonus-attack_twice = rolls attacks twice and keeps the { $up ->
        [1] better
       *[0] worse
    }
sheet-bonus-defence_twice = rolls defence twice and keeps the { $up ->
        [1] better
       *[0] worse
    }
sheet-bonus-pierce = { $n }% of an attack passes armour
sheet-bonus-resist = { $n }% soaked from each wound
sheet-bonus-unhealable = can't be healed
