## Setting out
road-set-out = Set out
road-hero = Hero
road-difficulty = Difficulty
road-easy = easier
road-normal = normal
road-hard = harder
road-about-difficulty = It changes how much foes can take and what contracts pay. The dice are the same.
road-hall = Hall of the fallen
road-about-hall = Every run that has ended, and how.
road-help = Cross three regions and beat the master of each. You have one life.

    Contracts pay the gold; the dead leave almost nothing. Where the rules wear armour, it stays worn until a smith mends it. What breaks is gone. A settlement heals you fully, and a camp a little.

    You can always flee a fight, over an open edge or by the way you came in (>). It costs you the pay.

    There are no levels: what you do and suffer in fights changes you.
road-ai-needs-autoplay = --ai goes with --autoplay N.
road-json-needs-autoplay = --json goes with --autoplay N.
road-autoplayed = { $n } { $n ->
        [one] run
       *[other] runs
    } under { $rules }, from seed { $seed }. Victories: { $victories }. Fights in a run: { $fights }.
    Deaths: { $deaths }, of which { $first } in the first fight.

## The road
road-time = Day { $day }, { $time }{ $night ->
        [0] {""}
       *[other] , dark
    }
road-purse = { $n } gold
road-has-fate = fate roll
road-slot-body = body
road-slot-helmet = helm
road-slot-shield = shield
road-slot-relic = relic
road-hours = { $n } h
road-place-site = fight
road-place-hard = peril
road-place-event = event
road-place-camp = camp
road-place-town = town
road-place-boss = boss
road-beyond = Farther on: { $legs }.
road-contract = { $ground }. Foes: { $foes }. Pays { $pay } gold. Danger: { $danger ->
        [slight] slight
        [fair] fair
        [serious] serious
       *[deadly] deadly
    }.
road-rumour = Rumours: { $name }
road-about-event = Something is happening there. It may pay, and it may hurt; you will see the odds before you choose.
road-about-camp = A night's sleep heals everybody 1d{ $die }{ $scale ->
        [100] {""}
       *[other] {" "}× { $scale }%
    }, once.
road-about-town = Everybody is healed and cured. There is a smith, a market and a tavern.
road-hopeless = Nobody here can pass that test, and trying would only do harm.
road-too-dear = That takes { $short } more gold than you have.
road-resume = Back to the road
road-leave = Save and leave

## What can be done
road-do-leave = go on along the road
road-do-rest = sleep
road-do-explore = explore
road-do-to_chest = go to the chest
road-do-to_door = go to the barred door
road-do-force_chest = force the chest
road-about-force_chest = There is one try: a failure ruins what is inside.
road-do-force_door = force the door
road-about-force_door = A failure bruises, and you may try again.
road-do-unbar = open it with { $item }
road-do-take = take it
road-do-swap = take it, and leave the { $old }
road-do-pass = leave it
road-do-focus = focus
road-about-focus = Roll Sorcery for psi, once in each place. It can be added to a test, spent on a spell, or taken into the fight.
road-do-bandage = bandage { $target }
road-do-use = { $item } for { $target }
road-do-wield = take the { $item } in hand
road-do-drop = throw the { $item } away
road-do-prepare = prepare { $item }, not { $old }
road-do-mend = mend { $item } ({ $left }/{ $full })
road-do-reforge = reforge { $item }
road-do-reforge_for = reforge { $item }, leaving { $old }
road-do-upgrade = { $item } → { $quality ->
        [rare] rare
       *[epic] epic
    }
road-do-buy = { $item }
road-do-trade = { $item } for { $old }
road-do-buy_bandage = a bandage (has { $n })
road-do-sell = { $item }
road-do-learn = { $item }
road-do-hire = { $item }
road-do-call_on_fate = call on fate
road-do-die = die
road-instead-of = In place of:
road-test = { $who } tests { $what } against { $n }{ $psi ->
        [0] {""}
       *[other] , with { $psi } psi
    }.
road-about-fate = This spends your one fate roll.
road-if-passed = Success: { $stakes }.
road-if-failed = Failure: { $stakes }.
road-stake-gold = { $n } gold
road-stake-hp = { $n }% HP
road-stake-armour = { $n }% armour
road-stake-bandages = bandages { $n }
road-stake-deadly = which can kill
road-stake-injury = an injury
road-stake-cure = injuries cured
road-stake-item = an item
road-stake-companion = a companion
road-stake-fight = a fight
road-stake-none = nothing gained or lost
road-kit = The party and its gear
road-about-kit = Sheets, weapons in hand, and whatever can heal or help. While no enemy is in sight, none of it takes an action.
road-party = The party
road-journal = The journal
road-counter-smith = Repairs
road-about-smith = What is damaged can be mended. Destroyed armour is gone.
road-counter-market = The market
road-about-market = Whatever a purchase replaces is taken in part payment.
road-counter-upgrades = Better quality
road-about-upgrades = Rare adds +1 to a characteristic by lot; epic adds to two that you pick.
road-counter-teacher = A teacher of magic
road-about-teacher = Mastery rises a level at a time, as far as the number of your schools allows.
road-counter-tavern = The tavern
road-about-tavern = Up to two companions, paid once. You give them their orders.
road-counter-selling = Sell
road-about-selling = For much less than it cost.

## Sites
road-goal-find = Find the enemy.
road-goal-done = The work is done. Look round, then press Enter to go on.
road-legend = & chest
    = barred door
    + door
    ~ water
    % cover
    > way out
    , out of sight
road-chest = a chest
road-unseen = not seen yet
road-forcing = Force it?
road-no-way = There is no way there.
road-nothing-to-force = No chest or barred door is known.
road-explored = There is nothing more to see here.
road-sighted-chest = You see a chest.
road-sighted-door = You see a barred door.
road-enemy-seen = The enemy! In the menu ({ $typed ->
        [0] Esc
       *[other] type “menu”
    }) a walkover can be handed to the AI.
road-hand-over = Let the AI finish this fight
road-take-back = Take command again
road-about-hand-over = The veteran AI leads your side, by the same dice. This menu takes command back.

## News
road-found = There for the taking: { $item }.
road-taken = { $who } takes the { $item }.
road-makeshift = { $who } has no spare, and cuts a { $item } by the road.
road-bruised = { $who } loses { $n } HP to a bruised shoulder.
road-unbarred = { $who } whispers, and the bar slides back.
road-chest-ruined = The lid gives at last, and so does everything under it.
road-chest-item = Inside: { $item }.
road-chest-gold = Inside: { $n } gold.
road-companion-lost = { $who } will go no farther.
road-won = { $what }: done{ $n ->
        [0] {""}
       *[other] , for { $n } gold
    }.
road-withdrew = { $what }: you got away, unpaid{ $n ->
        [0] {""}
       *[other] , and the long way round cost { $n } gold
    }.
road-prize = A great deed, and a prize to match: { $item }.
road-salvage = For once, something of theirs is still whole: { $item }.
road-deed = A deed: { $name }. { $about } ({ $effect })
road-scar = A scar: { $name }. { $about } ({ $effect })
road-rested-in-town = A bed, a bath and a barber: everybody is healed.
road-upgraded = The smith hands back the { $item }: { $numbers }.
road-learnt = { $who } learns { $item }.
road-joined = { $who } joins the party.
road-slept-unhurt = The night passes. Nobody has a wound to sleep off.
road-slept = { $who } sleeps: rolled { $roll }, and regains { $n } HP.
road-fate-saved = The fate roll: { $roll }, where { $needs } was needed. Fate is kind.
road-fate-failed = The fate roll: { $roll }, where { $needs } was needed. Fate looks away.
road-dying = This is the end, unless fate says otherwise.
road-gold = Gold: { $n }.
road-bandages = Bandages: { $n }.
road-armour = The { $item }: { $left }/{ $full }.
road-hp = { $who }: { $n } HP.
road-injured = { $who } is injured.

## The end
road-headline-going = { $who } on the Road · { $region }
road-headline-death = { $who } fell after { $n } { $n ->
        [one] fight
       *[other] fights
    } · { $region }
road-headline-victory = { $who } came to the Road's end, in { $n } { $n ->
        [one] fight
       *[other] fights
    }
road-headline-retreat = { $who } turned back at the last · { $region }
road-epitaph-victory = Every contract is kept, and { $who } is alive to spend the pay.
road-epitaph-retreat = { $who } saw what was waiting, and chose to grow old.
road-epitaph-event = not in a fight, but on the road: { $what }
road-summary = Day { $day }; { $gold } gold; deeds and scars: { $deeds }.
road-share = The same road: { $command }
road-morgue-at = The whole story is in { $path }
road-last-rounds = The last rounds
road-whole-story = The whole story
road-stalemate = { $what }: neither side could finish it, so there is no pay{ $n ->
        [0] {""}
       *[other] , and the long way round cost { $n } gold
    }.
road-about-reforge = It comes back with its quality.
road-about-reforge_for = It comes back with its quality.
road-us = you
road-them = the enemy
road-we-win = You win.
road-they-win = The enemy holds the field.
road-rout = The enemy is running
road-about-rout = Whoever gets away leaves the field, and the pay, to you. The AI can see them off in a moment.
road-give-chase = Give chase yourself
road-bandage = a bandage
road-carries = has { $n }
road-giving-up = giving up the { $old }
road-as-well = keep what you have as well
road-focus-first = { $key }: focus now, and bring psi to the fight.
road-unarmoured-road = { $who } has no body armour, and one blow can kill. Make for a town.
road-unarmoured-town = { $who } has no body armour. The market sells it.
road-help-keys = At a site the arrows walk, { $orders } explores, { $approach } goes to a chest or a barred door, and { $move } or a click picks a cell to walk to. { $gear } opens the party's gear, { $log } shows what has happened, and Enter lists all that can be done.
road-load = −{ $n } to defence
road-about-load = With one more weapon, every defence roll is { $n } less. A swap costs nothing.
road-about-unprepared = Prepared spells: { $n } at most, and there is no room. You will be asked which one it replaces.
road-prepare-now = Prepare { $item }?
road-about-prepare-now = Only prepared spells can be cast. The one that makes room isn't forgotten, and the gear screen changes them for free.
road-leave-unprepared = Leave it unprepared
road-chests-left = Chests that will stay unopened: { $n }.
road-ask-sell = Sell the { $item } for { $n } gold
road-ask-trade = Give up the { $old } for the { $item }
road-ask-pass = Leave the { $item } behind
road-compare = Compare with what you have
road-nothing-now = Nothing for now
