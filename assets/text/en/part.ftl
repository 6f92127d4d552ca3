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
part-corrode = wears away { $n } armour
part-pull = pulls { $n }
part-summon = summons: { $what }
part-slam = { $n } damage if stopped short
part-element = element: { $what }
part-steal = steals a supply or a bandage
part-revive = raises the fallen with { $n } HP
part-shatter = breaks the weapon
