book-search = Search
book-about-sources = Every rule says where it comes from.

    Printed: the tabletop rulebook says so.
    Ruling: our reading of an unclear passage.
    Added: the rulebook has nothing on it.
    House rule: changed by your rules file or scene.
book-not-found = Nothing mentions “{ $words }”.
book-see-also = See also: { $topics }.
book-catalogues = Catalogues
book-about-catalogues = All the gear, foes and the rest, with their numbers and prices.
book-all-weapon = Weapons
book-all-gear = Armour and relics
book-all-supply = Potions and grenades
book-all-spell = Spells
book-all-school = Schools of magic
book-all-trait = Traits
book-all-people = Peoples
book-all-fighter = Foes and heroes

## Topics; assets/topics.toml says which paragraphs apply
book-round = The round
book-round-orders = Everybody has { $actions } { $actions ->
        [one] action
       *[other] actions
    } to spend as they like, repeats included, and all of it happens at once.
book-round-beats = Orders are secret. All defences are rolled first. Then come everybody's first orders, then their second: in each beat, hands and healing, then attacks, then moves.
book-time = Time
book-time-waits = A fight doesn't always wait for you: others may go on fighting while you stand still.
book-time-frozen = A fighter with no orders stands frozen, with no guard. A turn clock, if there is one, does that to a player who is too slow.
book-time-turn = In a fight an action is about ten seconds. Outside one, a turn is anything from half an hour to several hours.
book-turn = The turn
book-turn-actions = A turn is { $actions } { $actions ->
        [one] action
       *[other] actions
    }, in any combination.
book-turn-order = Fighters take turns in the order of an Athletics roll, made as the fight starts.
book-armour = Damage and armour
book-armour-damage = What an attack rolls is its damage. Guard takes its share first, then body armour and helmet, and the rest is lost as HP.
book-armour-broken = Armour loses what it absorbs, and a piece at 0 is gone for good.
book-armour-together = Blows that meet one fighter together land largest first.
book-guard = Guard
book-guard-roll = Defending rolls 1d{ $die }, which is taken off blows before armour is. There is no guard without the order.
book-guard-lasts = { $defence ->
        [pool] Guard is a pool that blows use up; two defences add.
        [each] The whole guard meets every blow.
       *[first] Each defence roll meets one blow.
    } It ends with the round.
book-guard-shield = A shield in hand adds to the round's first defence, and wears by what its bonus stops.
book-crits = Exploding dice, crits
book-crits-explode = A die that shows its top face is rolled again and added, as often as that happens. An attack that explodes is a crit.
book-crits-helmet = After the guard, a crit meets only the helmet. Body armour is no help.
book-fumble = Fumbles
book-fumble-breaks = { $fumbles ->
        [true] The lowest roll breaks the weapon. Draw another, use your fists, or run.
       *[false] Under these rules weapons never break.
    }
book-fumble-first = Only the first die of an attack can fumble, and that attack deals nothing. Flat damage rolls no die.
book-fists = Fists
book-fists-half = A punch rolls 1d{ $fist_die }. Against armour, only half of it counts; against bare skin, all.
book-fists-rest = { $fists ->
        [half_lost] The other half is lost.
       *[half_to_hp] The other half comes off HP.
    }
book-rolls = Rolling first
book-rolls-first = An attack is declared before it is rolled. For a defence, a move or healing you may look at the 1d{ $die } first, and then choose.
book-rolls-one = One roll at a time. It can't be dropped or kept, and the enemy doesn't see it.
book-exceptions = Frenzy, first strike
book-exceptions-rare = A few things change the number of actions, or let a fighter cut in before the enemy acts.
book-exceptions-which = Frenzy gives one more action. A pike strikes first at an enemy who walked into its reach this round, and whoever it fells loses their remaining actions.
book-pools = Dice pools
book-pools-sum = A characteristic is a number of six-sided dice, which are added up.
book-pools-most = At most { $max_dice } are rolled, and each point beyond is +1.
book-pools-ends = A 6 on one die is a critical success{ $crits ->
        [scaled] , and so is { $top_crit } or more on { $max_dice } dice.
       *[all_sixes] .
    }
book-pools-crit = { $crits ->
        [scaled] In between, it takes a total of { $crit_per_die } a die.
       *[all_sixes] With more dice, it takes all sixes.
    }
book-pools-botch = All ones is a critical failure, whatever the bonuses.
book-attack = Attacks
book-attack-contest = Roll Melee. The defender must roll more. A hit deals Strength whatever was rolled, times { $crit_multiplier } on a critical success.
book-attack-shooting = A shot or a throw rolls Shooting in place of Melee.
book-attack-crit = { $crits_always_hit ->
        [false] A critical success must still beat the defence.
       *[true] A critical success always hits.
    }
book-defences = The three defences
book-defences-three = Athletics dodges. Armour counts what is worn, a shield and traits. Toughness endures, at a risk of bleeding or injury.
book-defences-standing = Each fighter has a standing defence, by default the one with the most dice. Changing it takes no action.
book-defences-risk = If Toughness fails with a 1 among its dice, the defender bleeds; with all ones they are injured too.
book-moving = Moving
book-moving-free = { $free_attacks ->
        [true] Every enemy beside a mover gets a free attack, and only a defence ordered earlier guards against it. With any HP left, the mover goes.
       *[false] Under these rules moving provokes no free attack.
    }
book-moving-far = A move is { $move_cells } steps, and one more for each { $move_divisor } rolled on 1d{ $die }. A melee attack after your own approach is a charge, for +{ $charge }.
book-moving-steps = A move is { $move_cells } steps for one action, or for { $disengage_actions } if it starts next to an enemy.
book-moving-flee = Whoever flees over an open edge or through a way out has left the fight alive.
book-field = The field
book-field-grid = One fighter stands in a cell, and a diagonal step is as long as a straight one. Every attack needs sight; fighters block steps but not shots.
book-field-ground = Walls and shut doors stop steps and sight. Opening a door is an action. Water is slow. Cover can't be crossed, and shelters whoever is right behind it from shots.
book-hands = Hands and load
book-hands-load = Stowing is an action, and so is drawing; out of a fight both are free. Each weapon beyond { $free_weapons } takes { $load_penalty } off every defence, and nobody carries more than { $max_weapons }.
book-hands-one = One weapon is in hand at a time, and a two-handed one leaves no room for a shield.
book-hands-slots = There are { $slots } weapon slots. Two one-handed weapons can be held as a pair. With a twin grip, two two-handed weapons strike together, only one gives its bonuses, and the next turn goes on winding up.
book-hands-twin = Twin weapons attack together { $twin_attacks ->
        [one] once in a turn
       *[every] as often as there are actions
    }, and each that reaches deals its own damage.
book-hands-swap = Drawing changes weapons in one action. A pair attacks once, with both its properties.
book-missiles = Missiles
book-missiles-reload = Missiles never run out, but some weapons take actions to reload. With an enemy beside you, an attack with one is only a punch.
book-missiles-pressed = With an enemy beside you there is no shooting: you strike with Melee, at +{ $archer_in_melee }.
book-properties = Weapon properties
book-properties-six = Armour-piercing hits armour more easily, and a shield-breaker hurts shield-bearers more. On a critical hit a piercing shot goes on to the enemy behind, thunder stuns, and a sharpened edge draws blood. Venom poisons on any hit.
book-properties-joint = { $armour_piercing }% of an armour-piercing blow passes armour, and a shield-breaker deals +{ $shield_breaker } against a shield. When a blow passes the guard with its first die in the top { $keen_share }%, a piercing shot goes on, thunder stuns, and a sharpened edge that reaches HP draws blood. Venom poisons whenever it reaches HP.
book-effects = Effects
book-effects-three = Bleeding takes { $bleeding } HP every turn, and poison { $poison } once in { $poison_period }. Stun takes a turn. The same effect doesn't stack.
book-effects-dodge = The stunned can't dodge.
book-effects-joint = At the end of a round, bleeding takes { $bleeding } HP, and poison { $poison } once in { $poison_period }. Stun takes the next round's orders. The same effect doesn't stack.
book-effects-cure = A bandage stops bleeding, and an antidote or a spell ends poison; both end with the fight. An injury lasts until a settlement.
book-healing = Healing
book-healing-bandage = An action and a bandage treat you or an ally beside you{ $heal_die ->
        [0] , and stop bleeding
       *[other] , for 1d{ $heal_die } HP
    }.
book-healing-camp = A camp heals 1d100, once. A settlement heals fully.
book-focus = Focus and psi
book-focus-pool = Focusing takes every action. Roll Sorcery: the sum is your psi.
book-focus-risk = { $backlash ->
        [ones] Each die showing 1 takes a point of psi, or health when there is none.
       *[overdraw] Under these rules a 1 costs nothing.
    }
book-focus-ones = { $backlash ->
        [ones] Such a die gives no psi either, and a point that the pool lacks is { $backlash_damage } HP.
       *[overdraw] A cost beyond the pool is paid at { $backlash_damage } HP a point.
    } A new pool replaces the old.
book-focus-test = Psi can be added to your own test, point for point.
book-focus-bonus = It is declared before the roll, and can also add { $psi_attack } a point to your attack.
book-spells = Spells
book-spells-cast = Casting is one action, and costs psi. A mage who keeps a channelled spell up does nothing else.
book-spells-once = { $casts ->
        [one] One spell a turn
       *[three_distinct] No spell twice in a turn
    }, out of { $prepared_spells } prepared.
book-spells-roll = A hostile spell rolls Sorcery. A critical failure fizzles, and a critical success multiplies its damage by { $crit_multiplier }.
book-spells-channel = A channelled spell works again each turn, for its upkeep, until the mage lets go, is stunned or can't pay.
book-resistance = Resisting magic
book-resistance-toughness = Armour and dodging are useless against spells. Toughness resists, with { $resist_penalty } { $resist_penalty ->
        [one] die
       *[other] dice
    } fewer.
book-resistance-ward = Wards add their dice to that roll, which must be more than the spell's.
book-schools = Schools
book-schools-one = A mage has one school, unless a trait opens more. Mastery goes up to { $top_mastery } with one, and a level less for each further school.
book-schools-peril = Each school has a danger of its own.
book-schools-danger = It befalls the caster on a critical failure, and the catalogue says what it is.
book-supplies = Potions, grenades
book-supplies-use = Using one is an action. It rolls nothing and can't be resisted.
book-tests = Tests
book-tests-pool = Roll the characteristic against a difficulty from 1 to { $max_difficulty }.
book-tests-equal = A total that reaches it passes.
book-tests-plain = Roll 1d{ $die }. A total that reaches the difficulty passes.
book-fate = Fate
book-fate-once = Once in a game, in a hopeless spot, a player may roll 1d{ $fate_die }.
book-fate-saves = It is offered when one would die. On { $fate_needs } or more they keep 1 HP, rid of bleeding and poison.
book-quality = Quality
book-quality-steps = Rare costs { $rare_price } gold, for +1 to a random characteristic. Epic costs { $epic_price } more, for +1 to two that you pick; or { $epic_direct_price }, for an item that can't be rare.
book-quality-use = The bonuses count while the item is in use. Legendary items are never bought or made.
book-lapses = Orders that lapse
book-lapses-target = An attack whose target is gone or out of reach falls on the nearest enemy in reach. An order that can't be carried out at all lapses: the action is spent, and nothing is rolled.
book-death = Death
book-death-zero = A fighter lives while they have 1 HP, and dies at 0.
book-death-dying = Those at 0 fall when the { $deaths ->
        [round] round
       *[beat] beat
    } ends. Until then they still strike, but can't move or be healed, so two can kill each other.
book-death-at_once = A fighter dies the moment they reach 0.
book-ending = The end of a fight
book-ending-sides = A fight ends when at most one side is left on the field, or as a stalemate after { $quiet_rounds } rounds in which nobody lost HP or armour.
book-growth = Growth and loot
book-growth-deeds = There are no experience points: heroes change by their deeds and their hardships. The gear of the fallen is seldom worth taking.
book-growth-road = On the Road, deeds and scars are earned by what happens in fights, and gold by contracts.
book-referee = The referee
book-referee-rulings = At the referee's table anything can be overruled between rounds, and the log says that it was.
book-triggers = Effects and triggers
book-triggers-when = A weapon in hand, gear, a trait or an effect may answer something that happens, such as a hit or a parry. Triggers wait until the step's blows have landed, and then take effect together. What they do sets off no other, unless it kills.
book-triggers-effects = An effect lasts so many of its bearer's turn ends, the present one included. It doesn't stack, and a second dose doesn't restart it.
book-abilities = Abilities and wind-ups
book-abilities-use = An ability is an order of its own. It takes effect after the blows of its beat, and may need turns of rest or have only so many uses.
book-abilities-windup = A wind-up marks its cells, and lands on whoever stands there at the end of a later turn. Until then its maker has no orders and makes no free attacks. A stun, a push or death breaks it off.
book-all-ability = Abilities
book-all-effect = Effects
book-all-tactic = Tactics
book-tells = Tells
book-tells-first = A fighter with a tell gives orders before the others, and the first of them is shown to everybody. The rest stay secret.
book-all-terrain = Ground
