help-title = Help
help-sealed = Everybody gives { $n } orders in secret, and they happen together. The attack roll is the damage: it comes off guard, then armour, then HP.
help-turns = Fighters take turns of { $n } actions. An attack hits unless the defence rolls more, and deals Strength.
help-attack = attack; first closes in, opens a door, draws or reloads if it has to
help-defend = defend: a roll that soaks up this round's blows
help-move = move to a cell
help-approach = close in on an enemy of your choice
help-roll = roll first, then choose: defence, move or bandage
help-cast = focus, cast or release a spell
help-gear = gear: swap, draw, stow, bandage, potions
help-orders = other orders: flee, a door{ $stances ->
        [0] {""}
       *[other] , stance, psi on an attack
    }
help-wait = wait
help-confirm = confirm; with no orders, repeats last round's blows, or else defends
help-undo = take the last order back
help-next = next fighter or target
help-look = look at the ground, or at a foe's habits and abilities
help-log = the whole log, with every roll; - and + scroll the short one
help-back = menu ({ $key } works too)
help-directions = Arrows, the numpad and { $vi }: toward an enemy attacks, elsewhere starts a move.
help-mouse = Mouse: click an enemy to attack and a cell twice to move; right-click for a sheet.
help-signs = The map
help-tokens = @ is the fighter you are ordering. The first side is in capitals and the second in small letters; each further side has its own sign, as in g$ and w?; † marks the fallen. The bar by a fighter is their HP, and × marks your target.
help-odds = The odds are exact unless marked ≈, which means that they were counted from trial rounds. They give the chance to cost HP, to kill and to break a piece of armour. The small chart runs from no HP lost, on the left, to death, on the right.
help-ability = abilities, with their odds; then a digit orders one
help-target = the next target for attacks and abilities
help-zoom = a large field: close up, or whole
help-tells = A sign beside a fighter is the first order that their tell shows: an arrow attacks that way, [ ] defends, » moves, * is an ability or the like, and … anything else.
help-roster = In the list, Last gives each fighter's last orders as the keys that give them, and ♦ marks an effect. In a crowd, the figure is HP and the upright bar is armour.
help-marked = ! marks one who is winding up and the cells where it will land, and ) a weapon that has been dropped.
