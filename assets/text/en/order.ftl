order-not-asked = This fighter has nothing to decide now.
order-assign-roll = A roll that comes first must go to a defence, a move or healing.
order-too-many = Too many orders: there { $actions ->
        [one] is only one action
       *[other] are only { $actions } actions
    } to spend.
order-one-at-a-time = Give one order at a time: each is carried out before the next.
order-disengage = A move that starts next to an enemy takes { $actions } actions, and fewer are left.
order-answer-fate = The only question now is whether to take the fate roll.
order-not-here = The { $rules } rules have no “{ $verb }” order to give now.
order-channelling = A mage who keeps a spell up can do nothing else. Release it first.
order-not-channelling = There is no channelled spell to release; a release comes before the other orders.
order-focus-whole = Focusing takes every action, so it must be the only order.
order-no-sorcery = Focusing needs Sorcery.
order-unknown-defence = “{ $word }” is no defence. Choose best, armour, athletics or toughness.
order-unknown-characteristic = “{ $word }” is no characteristic.
order-difficulty = A difficulty is from 1 to { $most }.
order-needs-other = This order must name another fighter.
order-not-enemy = { $name } is not an enemy.
order-not-ally = { $name } is not an ally.
order-off-map = { $x } { $y } is off the map, which is { $width } by { $height } and counts from 0.
order-not-ground = { $x } { $y } is not open ground.
order-not-door = There is no door at { $x } { $y }.
order-no-psi = That takes { $cost } psi, and the pool holds { $psi }.
order-not-in-hand = There is no such thing in hand to stow.
order-not-carried = No “{ $word }” is left to hand.
order-in-hand = The { $item } is in hand already.
order-full-hands = No free hand for the { $item }: stow something first.
order-unknown-spell = No spell “{ $word }” is prepared.
order-second-cast = Only one spell can be cast in a turn.
order-same-spell = The same spell can't be cast twice in a turn.
order-no-cell = { $item } is aimed at a fighter, not at a cell.
order-needs-target = { $item } needs a target.
order-self-only = { $item } works only on oneself.
order-ambiguous = “{ $word }” could be any of: { $candidates }. Write more of the name.
order-unknown = { $what ->
        [fighter] Nobody here is called “{ $word }”.
        [spell] This fighter has no spell “{ $word }”.
        [item] This fighter has no “{ $word }”.
       *[word] “{ $word }” doesn't fit here.
    } The choices: { $known }.
order-too-long = A line is at most { $most } characters.
order-no-colon = Begin the line with the fighter's name and a colon, as in “Karl: attack Wolf, defend”.
order-twice = { $name } has two lines. Put all the orders on one, with commas.
order-unknown-verb = “{ $word }” is not an order.
order-extra-words = “{ $words }” is left over: this order takes no more words. Is a comma missing?
order-whom = Name the enemy: { $candidates }.
order-needs-cell = A cell is two numbers, x and y, as in “move 5 2”; “{ $words }” is not.
order-needs-difficulty = A check takes a characteristic and a difficulty, as in “check athletics 7”.
order-too-many-lines = Paste at most { $most } lines at a time.
order-draw-first = The { $item } is not in hand: draw it first.
order-no-pair = A pair is two one-handed weapons: one in hand, and another to draw beside it.
order-twin-done = Both weapons have struck, and that is the turn's one attack. Move, or end the turn.
order-not-theirs = { $item } needs the thing that gives it in hand.
order-used-up = { $item } is used up: { $n } in a fight is the most.
order-cooling = { $item } is cooling down, and is ready in { $n } { $n ->
        [one] turn
       *[other] turns
    }.
order-winding-up = Only one blow can be wound up at a time.
