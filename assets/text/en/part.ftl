part-damage = { $n } damage
part-drain = drains { $n }%
part-heal = heals { $n }
part-push = pushes { $n }
part-blink = takes you there
part-opens = opens doors
part-cure = ends { $what }
part-ground = makes { $what }
part-turns = for { $n } { $n ->
        [one] turn
       *[other] turns
    }
part-psi = { $n } psi
part-inflict = { $what }
part-stacks = up to { $n } times over
part-blow = a blow of { $n }
part-strike = a strike for { $n }%
part-shoot = a shot for { $n }%
part-disarm = disarms
part-interrupt = cuts their orders short
part-guard-up = +{ $n } guard this round
part-guard-down = beats down { $n } guard
part-intercept = takes the attack instead
part-corrode = wears away { $n } armour
part-save = escaped by { $n } or more on { $what }
part-pull = pulls { $n }
part-summon = summons: { $what }
part-slam = { $n } damage if stopped short, and to whoever is in the way
part-element = element: { $what }
part-steal = steals a supply or a bandage
part-revive = raises the fallen with { $n } HP
part-shatter = breaks the weapon
part-corrode-body = wears away { $n } body armour
part-corrode-helmet = wears away { $n } of the helm
part-slam-alone = { $n } damage if stopped short
part-save-plain = escaped by a roll of { $n } or more
