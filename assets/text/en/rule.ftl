rule-actions = Actions that a fighter has in a { $scale ->
        [blow] round
       *[pool] turn
    }.
rule-die = The die of defence, movement and any roll made first.
rule-deaths = When those at 0 HP die: at the end of the round, so that they still strike back, or after each beat.
rule-defence = How guard meets blows: as a pool that they use up, whole against each, or one roll against one blow.
rule-wear = Which piece of armour takes an ordinary blow first.
rule-fumbles = Whether a 1 on the first die of an attack breaks the weapon.
rule-fists = Armour takes half of a punch; the other half is lost, or goes to HP.
rule-fist_die = The die of a punch.
rule-free_weapons = Weapons carried with no penalty.
rule-load_penalty = Taken off every defence roll for each weapon beyond those.
rule-max_weapons = The most weapons that anybody can carry.
rule-free_attacks = Whether every adjacent enemy gets a free attack at a fighter who moves.
rule-move_cells = The steps of a move{ $scale ->
        [blow] , before its roll adds to them
       *[pool] {""}
    }.
rule-move_divisor = A move gains a step for each whole multiple of this in its roll.
rule-charge = Extra damage for a melee attack that follows its maker's approach in the same round.
rule-heal_die = The die of HP that a bandage restores; with 0 it only stops bleeding.
rule-water_steps = The steps that a cell of water takes.
rule-cover = { $scale ->
        [blow] Taken off the damage of a shot at
       *[pool] Added, against shots, to the defence of
    } whoever stands right behind cover.
rule-barred_door = The difficulty of forcing a barred door.
rule-quiet_rounds = Rounds in a row with no HP or armour lost that make a stalemate.
rule-max_rounds = The round after which any fight is a stalemate.
rule-max_dice = The most dice in a pool; each point beyond is a flat +1.
rule-crits = A pool is critical at a total that grows with its dice, or only when every die shows 6.
rule-crit_per_die = The total for a critical success, for each die rolled; never under 6 in all.
rule-crits_always_hit = Whether a critical success hits whatever the defence rolls.
rule-crit_multiplier = What a critical success of a pool multiplies its damage by.
rule-max_difficulty = The hardest test there is.
rule-disengage_actions = The actions that a move takes when it starts next to an enemy.
rule-archer_in_melee = The flat bonus to Melee of a fighter caught holding a missile weapon.
rule-most_actions = The most actions that any bonuses can bring a fighter to; 0 is no limit.
rule-twin_attacks = Whether a twin grip strikes with both weapons once in a turn, or with every attack.
rule-slots = Weapon slots. Each holds two one-handed weapons, one two-handed weapon or a pair.
rule-armour_piercing = Armour-piercing weapons: { $scale ->
        [blow] the percentage of a blow that passes armour
       *[pool] the bonus to hit whoever wears armour
    }.
rule-shield_breaker = Shield-breakers: extra { $scale ->
        [blow] damage
       *[pool] Strength
    } against whoever holds a shield.
rule-keen_share = Properties that need a critical hit fire when the first die shows one of this top percentage of its faces.
rule-bleeding = HP that bleeding takes at the end of each of the victim's turns.
rule-poison = HP that poison takes each time that it works.
rule-poison_period = Poison works once in so many of the victim's turns.
rule-injury = Athletics dice that an injury takes away.
rule-casts = One spell a turn, or up to three different ones.
rule-prepared_spells = Spells that a mage takes into a fight.
rule-backlash = What magic risks: each 1 rolled takes psi or health; or ones are free, and a cost beyond the pool is paid in health.
rule-backlash_damage = HP lost for each point of psi that the pool was short of.
rule-resist_penalty = Dice taken off Toughness when it resists a spell.
rule-psi_attack = What a point of psi adds to { $scale ->
        [blow] the damage of an attack
       *[pool] an attack roll
    }.
rule-top_mastery = The highest mastery with one school; each further school lowers it by one.
rule-fate_die = The die of the fate roll.
rule-fate_needs = The least fate roll that saves a life.
rule-rare_price = Gold to make a common item rare.
rule-epic_price = Gold to make a rare item epic.
rule-epic_direct_price = Gold to make epic an item that can't be rare.
rule-file-exists = That file exists already, and is left as it was. Choose another name.
rule-armoury-budget = The gold that a player has to build a fighter.
rule-armoury-hp = The HP of a built fighter, before traits and gear.
rule-armoury-bandage = The price of a bandage.
rule-armoury-point = The nth point of a characteristic costs n times this, and the top one thrice as much again.
rule-armoury-most_points = The most points that can be bought in one characteristic.
rule-armoury-extra_die = What each die of a pool costs on top, from one below the most points upward, whether points, gear or traits give it.
rule-armoury-characteristics = The characteristics that are for sale.
rule-starter-written = Wrote { $file }. Edit it, check it with “landsknecht check { $file }”, and use it with --rules { $file }.
rule-starter-intro = House rules for Landsknecht. Remove the # before a setting to change it; whatever you leave alone stays as shipped.
rule-starter-entries = Weapons, gear, spells and foes. A shipped id changes only the keys that you give; a new id adds an entry, and “kind” starts it from another. “landsknecht rules --list weapon” shows the ids.
rule-price = { $n } gold
rule-fumbled = Whether a fumble breaks the weapon, or drops it to be drawn again from within a step.
rule-most_summons = The most fighters that one side can summon in a fight.
