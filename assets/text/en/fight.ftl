fight-header = Round { $round } · { $title }
fight-given = { $who }: { $given } of { $actions } orders
fight-turn = { $who }: { $n } { $n ->
        [one] action
       *[other] actions
    } left
fight-clock = { $n } s
fight-next = Then: { $names }
fight-rolled = rolled { $roll }
fight-bar-hp = HP
fight-bar-body = Body
fight-bar-helmet = Helm
fight-more = +{ $n } more
fight-earlier = earlier; + returns
fight-log = The fight so far
fight-menu = Menu
fight-thinking = The enemy is thinking…
fight-too-slow = Time is up.
fight-handover = { $player }: your turn at the keyboard.
    Press Space or Tab when the other player looks away.
fight-reveal = All orders are sealed.
    Press Space or Tab when you are both watching.
fight-gear = Gear
fight-magic = Magic · { $psi } psi
fight-orders = Other orders
fight-swap = Swap to { $item }
fight-no-magic = { $who } knows no magic.
fight-orders-full = All actions are spent. Enter confirms; Backspace takes an order back.
fight-none-in-range = No target for { $item }: get closer, or into sight.
fight-out-of-range = Out of range or out of sight.
fight-touches = Affects: { $names }
fight-provokes = Moving gives { $n ->
        [one] a free attack
       *[other] free attacks
    } to { $names }.
fight-may-provoke = Moving on may give { $n ->
        [one] a free attack
       *[other] free attacks
    } to { $names }.
fight-disengage = Leaving an enemy takes { $n } actions.
fight-move-chance = { $n } { $n ->
        [one] step
       *[other] steps
    } away: { $chance } to get there.
fight-away = { $n } { $n ->
        [one] cell
       *[other] cells
    } away
fight-tile-floor = Nothing in the way.
fight-tile-wall = Stops movement and sight.
fight-tile-door = Stops movement and sight until it is opened, which takes an action.
fight-tile-open_door = One fighter can hold it against many.
fight-tile-barred_door = Must be forced: an action and a test against { $bar }.
fight-tile-water = Each cell takes { $water } steps.
fight-tile-cover = Can't be crossed. Whoever stands right behind it is { $cover } safer from shots.
fight-tile-exit = Whoever flees through it leaves the fight alive.
fight-hint-attack = Choose the enemy: arrows or Tab, then Enter.
fight-hint-approach = Choose whom to close in on: arrows or Tab, then Enter.
fight-hint-move = Choose the cell with the arrows, then Enter.
fight-hint-cast = Choose the target: arrows or Tab, then Enter.
fight-hint-end-turn = { $n } { $n ->
        [one] action is
       *[other] actions are
    } unspent. Enter again ends the turn.
fight-hint-assign = You rolled { $roll }. Spend it on a defence, a move or a bandage (under gear).
fight-hint-roll = Enter rolls the die. The orders before it can't be changed after that.
fight-hint-channel = You are keeping a spell up. Enter keeps it; { $key } lets it go.
fight-hint-sealed = Enter confirms these orders.
fight-hint-orders = Give your orders. “{ $key }” attacks, or closes in if the enemy is far.
fight-hint-turn = Each action happens at once. “{ $key }” attacks, or closes in.
fight-fate = The fate roll
fight-fate-about = { $who } is about to die. Their player has one fate roll in the whole game: on { $needs } or more ({ $chance }), death passes by and leaves 1 HP.
fight-fate-take = Roll
fight-fate-keep = Keep the roll, and let them die
fight-about-wait = Let an action pass.
fight-about-flee = Run from the enemy. Whoever gets over an open edge or through a way out leaves the fight alive.
fight-about-release = Stop keeping the spell up. It takes no action.
fight-about-open = Open the door. A barred one takes a test, and psi adds to it.
fight-about-stance = How you meet every attack until you choose again. It takes no action. Armour and Athletics are safe; a failed Toughness may leave you bleeding.
fight-about-attack = Psi, if you name any, adds to the attack. With a twin grip, “single” strikes with one weapon and needs no turn of winding up.
fight-about-stow = Put it away, to free the hand.
fight-about-draw = Take it in hand.
fight-about-reload = Load the weapon for its next shot.
fight-about-heal = Use up a bandage. It stops bleeding and, where the rules roll for it, restores HP.
fight-about-focus = Spend every action rolling Sorcery for a new psi pool. Each 1 takes a point away.
fight-move-fixed = A move is { $n } { $n ->
        [one] step
       *[other] steps
    }.
fight-move-rolled = A move is { $least } to { $n } steps, by a roll. Cells marked : take some luck.
fight-unseen = ▲ { $n } more { $n ->
        [one] row
       *[other] rows
    }: press -
fight-too-far = { $cost }, too far
fight-hint-open = Enter opens the door.
fight-hint-unarmed = No weapon in hand. “{ $attack }” draws a spare; “{ $gear }” lets you choose it.
fight-hint-pressed = An enemy is too close to shoot: “{ $attack }” punches, “{ $gear }” swaps weapons.
fight-hint-unloaded = The weapon isn't loaded. “{ $attack }” reloads it.
fight-hint-twin = “{ $attack }” strikes with both and costs the next turn; “{ $orders }” has a single blow.
fight-hint-focus = Spells need psi: “{ $cast }”, then Focus. “{ $attack }” attacks, or closes in.
fight-hint-cast-now = “{ $cast }” casts a spell. “{ $attack }” attacks, or closes in.
fight-hint-linger = Enter goes on, once you have both read the round.
fight-abilities-on = Mean HP and armour taken from { $name }
fight-abilities-on-hp = Mean HP taken from { $name }
fight-catches = catches { $n }
fight-not-in-reach = out of reach
fight-no-abilities = { $who } has no abilities.
fight-not-now = not now
fight-tile-fire = It burns for good.
fight-tile-flames = It spreads, and dies down.
fight-tile-brush = Easy to walk through.
fight-tile-keg = Can't be crossed.
fight-tile-pillar = Can't be crossed.
fight-bar-last = Last
fight-last = last: { $orders }
fight-no-orders = nothing
fight-told-on = { $what } on { $name }
fight-tells = Coming first: { $tally }.
fight-seen = Seen, latest first: { $orders }.
fight-tactic = Tactic: { $about }
fight-more-on-sheet = Enter shows the rest.
fight-hint-tell = { $who } has a tell: the enemy will see the first order before giving theirs.
fight-hint-several = “{ $attack }” attacks the foe who is marked in the list; “{ $target }” marks another.
fight-way-through = The way leads through { $what }.
