## Setting out
road-set-out = Set out
road-hero = Hero
road-difficulty = Difficulty
road-easy = easier
road-normal = normal
road-hard = harder
road-about-difficulty = It changes how much foes can take and what contracts pay. On the easier road, later foes hit no harder than the first. The dice are the same.
road-hall = Hall of the fallen
road-about-hall = Every run that has ended, and how.
road-help = Cross three lands and beat the master of each. You have one life.

    Contracts pay the gold; the dead leave almost nothing. Where the rules wear armour, mend it before it breaks: what breaks is gone. A settlement heals you fully, and a camp a little.

    You can always flee a fight, over an open edge or by the way you came in (>). It costs you the pay.

    There are no levels: each deed that you do in fights offers a choice of two improvements.
road-ai-needs-autoplay = --ai goes with --autoplay N.
road-json-needs-autoplay = --json goes with --autoplay N.
road-autoplayed = { $n } { $n ->
        [one] run
       *[other] runs
    } under { $rules }, from seed { $seed }. Victories: { $victories }. Fights in a run: { $fights }.
    Deaths: { $deaths }, of which { $first } in the first fight. Runs that beat one, two and three bosses: { $bosses }.
road-rank = Rank
road-about-rank = A victory opens the next of { $most } ranks, each with one more rule against you. Open so far: { $n }.
road-rank-shut = Rank { $n } isn't open yet: the highest is { $open }. A victory opens the next.
road-rank-open = Rank { $n } is open: { $name }.
road-daily = Take the seed of the day
road-about-daily = It is today's date, so everybody who sets out today walks the same road.
road-daily-has-seed = --daily is a seed of its own: leave out --seed.
road-bestiary = Bestiary
road-about-bestiary = Every foe that you have fought, in any run.
road-met = Met: { $n } of { $most }.
road-slain = { $n } slain
road-records = Records
road-about-records = How far each hero has got.
road-no-records = No run has ended yet.
road-record = { $who }. Runs: { $runs }; { $victories ->
        [0] farthest land: { $region } of 3; most fights: { $fights }
       *[other] victories: { $victories }; highest rank won: { $rank }
    }.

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
road-contract = { $goal ->
        [hold] Hold a door against
        [rescue] Free a captive from
        [runner] Stop a runner
        [standard] Take a standard from
       *[kill] Foes
    }: { $foes }{ $waits ->
        [asleep] {" "}(asleep)
        [rounds] {" "}(on their rounds)
        [posted] {" "}(on watch)
       *[alert] {""}
    }. Pays { $pay }.
road-rumour = Rumours: { $name }
road-about-event = Something is happening there. It may pay, and it may hurt; you will see the odds before you choose.
road-about-camp = A night's sleep heals everybody 1d{ $die }{ $scale ->
        [100] {""}
       *[other] {" "}× { $scale }%
    }, once.
road-about-town = Everybody is healed and cured. There is a smith, a market and a tavern.
road-hopeless = Nobody here is up to that, and trying would only do harm.
road-too-dear = That takes { $short } more gold than you have.
road-resume = Back to the road
road-leave = Save and leave
road-danger = Danger: { $danger ->
        [slight] slight
        [fair] fair
        [serious] serious
       *[deadly] deadly
    }. Likely cost: { $hp } HP{ $body ->
        [0] {""}
       *[other] , { $body } armour
    }.
road-coat-at-risk = Careless play broke your coat in { $n } of { $of } trials.
road-camp-mends = Or sit up, and mend { $n }% of all armour.
road-pedlar-near = A pedlar there sells armour.
road-has-kits = mending kits: { $n }
road-has-spare = spare: { $item } { $left }/{ $full }
road-sutler = The sutler's cart
road-pedlar = A pedlar
road-pick-land = The road forks. The same master waits at the end of both ways.
road-land-foes = Most often met: { $foes }.
road-pick-prize = Choose one prize.
road-weighing = Weighing the danger…

## What can be done
road-do-leave = go on along the road
road-do-rest = sleep
road-do-explore = explore
road-do-to_chest = go to the chest, { $n } cells off
road-do-to_door = go to the barred door
road-do-force_chest = force the chest
road-about-force_chest = { $trap ->
        [0] There is one try: a failure ruins what is inside.
       *[other] A failure springs a trap for { $trap } HP, and you may try again.
    }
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
road-noise-force_chest = Foes within { $n } cells will hear a failure.
road-noise-force_door = Foes within { $n } cells will hear it.
road-do-improve = { $item }
road-do-claim = { $item }
road-do-land = { $item }
road-do-hail = hail the pedlar
road-about-hail = He has armour, mending kits and bandages, at { $n }% over the town's prices.
road-do-mend_all = sit up and mend armour
road-about-mend_all = Every damaged piece regains { $n }% of its whole. Nobody sleeps.
road-do-patch = patch { $item } ({ $left } → { $after })
road-about-patch = It uses up a mending kit.
road-do-buy_kit = a mending kit (has { $n })
road-about-buy_kit = Mends { $percent }% of one piece, anywhere but in a fight.
road-do-buy_spare = { $item }, as a spare
road-about-buy_spare = The hero carries one spare coat, and puts it on after a fight that destroys the other.
road-do-keep_spare = keep it as a spare
road-as-spare = as a spare
road-do-change_coats = change into { $item } ({ $left }/{ $full })
road-do-begin = begin the fight
road-do-strike = strike first, from { $n } { $n ->
        [one] cell
       *[other] cells
    }
road-about-strike = The fight begins where you stand, and they are stunned for their first turn.
road-do-creep = creep closer
road-about-creep = To the nearest cell that they aren't watching.
road-do-bide = wait a moment
road-about-bide = Those on their rounds take a step.
road-do-slip_away = slip away, unpaid
road-do-make_off = make off, and be paid
road-do-to_standard = creep to the standard
road-do-to_rescue = creep to the captive
road-do-steal_standard = take the standard quietly
road-about-steal_standard = You get it either way, but after a failure they are upon you.
road-do-steal_rescue = cut the ropes quietly
road-about-steal_rescue = The ropes part either way, but after a failure they are upon you.
road-size-up = Size them up
road-stake-kits = mending kits { $n }

## Sites
road-goal-find = Find the enemy.
road-goal-done = The work is done. Look round, then press Enter to go on.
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
road-goal-facing = They are waiting. { $key } or a step begins the fight.
road-goal-unseen = They haven't seen you. { $key } strikes first.
road-goal-holding = Now get to the way out.
road-legend-watched = : watched
road-watching = They notice whoever is within { $n } { $n ->
        [one] cell
       *[other] cells
    } and in their sight.
road-post-hold = the door
road-post-runner = the back way
road-post-standard = the standard
road-post-rescue = the captive
road-task-hold = Be on or beside the door (Ω, { $at }) when round { $n } ends, or beat them all.
road-task-runner = { $who } will run for the back way (Ω, { $at }), and the pay goes too.
road-task-standard = Get next to the standard (Ω, { $at }) and leave with it, or beat them all.
road-task-rescue = The captive ({ $who }) must live: get them away, or beat the foes.
road-task-carry = { $goal ->
        [rescue] The captive is with you, and must get away alive.
       *[standard] You have the standard: leave with it, and you are paid.
    }
road-task-fixture = To use: { $item } (Ω, { $at }). Beside it, it is among the hero's abilities.
road-sighted-asleep = The enemy, fast asleep. Only a step beside them will wake them.
road-sighted-posted = The enemy, on watch. They haven't seen you.
road-sighted-rounds = The enemy, on their rounds. They step when you do.
road-no-farther = Any farther, and they would notice.
road-noticed = They have seen you!
road-heard = They heard that!
road-woken = The noise has woken them, and they are looking about.
road-holding-standard = You have the standard.
road-holding-rescue = The captive is free, and keeps close behind you.
road-legend-chest = & chest
road-legend-dark = , out of sight
road-note-fixture = for the hero
road-note-on-party = on your party
road-note-on-foes = on the foes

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
road-trapped = A needle springs from the lock: { $who } loses { $n } HP.
road-failed-runner = { $what }: the field is yours, but the runner is gone, and the pay too.
road-failed-rescue = { $what }: the field is yours, but nobody pays for a dead captive.
road-sutler-met = A sutler has been following you at a safe distance, and now catches up.
road-spare-packed = Packed as a spare: { $item }.
road-spare-worn = { $who } puts on the { $item }.
road-kits = Mending kits: { $n }.
road-keepsake = You have kept one thing from the war: the { $item } ({ $numbers }).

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
road-unarmoured-road = { $who } has no body armour, and one blow can kill. Buy some soon.
road-unarmoured-town = { $who } has no body armour. The market sells it.
road-help-keys = At a site the arrows walk, { $orders } explores, { $approach } goes to a chest or a barred door, and { $move } or a click picks a cell to walk to. Foes who haven't seen you watch the cells marked “:”, and { $attack } strikes first. { $gear } opens the party's gear, { $log } shows what has happened, and Enter lists all that can be done.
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

## Deeds
road-deeds = Deeds under way
road-deed-done = A deed: { $name }. { $about }
road-pick = { $name }: choose what it has taught you.
road-improved = Learnt: { $name } ({ $effect }).
road-deed-offers = Then a choice of:
road-deed-gives = It gives:
road-feat-kill = kills
road-feat-crit_kill = kills with a critical blow
road-feat-charge_kill = kills with a charge
road-feat-shot_kill = kills with a shot
road-feat-spell_kill = kills with a spell
road-feat-fist_kill = kills with a fist
road-feat-free_kill = kills with a free attack
road-feat-one_blow_kill = unhurt foes killed with one blow
road-feat-first_strike = first strikes at one who closes in
road-feat-crit = critical blows
road-feat-armour_broken = pieces of foes' gear broken
road-feat-parry = blows stopped whole by your guard
road-feat-dodge = attacks dodged with Athletics
road-feat-endure = attacks borne with Toughness
road-feat-armour_held = attacks turned by Armour
road-feat-spell_resisted = spells resisted
road-feat-crit_on_bare_head = critical blows taken without a helmet
road-feat-fists_after_fumble = kills with a fist after a fumble, in a won fight
road-feat-free_attack_escaped = free attacks walked away from
road-feat-three_free_attacks = moves through three free attacks
road-feat-fumble = fumbles
road-feat-botch = critical failures of an attack
road-feat-body_lost = coats lost
road-feat-helmet_lost = helmets lost
road-feat-shield_lost = shields lost
road-feat-bleeding = bleeding wounds taken
road-feat-poison = poisonings suffered
road-feat-stun = stuns suffered
road-feat-injury = injuries suffered
road-feat-backlash = backlashes suffered
road-feat-danger = dangers of your school suffered
road-feat-great_focus = times that focusing gave 15 psi or more
road-feat-cast = spells cast in fights
road-feat-bandaged = own wounds bandaged in a fight
road-feat-bandaged_ally = allies bandaged in a fight
road-feat-fate = times saved by fate
road-feat-fled = fights fled
road-feat-companion_lost = companions lost
road-feat-win = fights won
road-feat-flawless_win = fights won untouched
road-feat-narrow_win = fights won on a fifth of your HP or less
road-feat-outnumbered_win = fights won against two more than your party
road-feat-long_win = fights won in 8 rounds or more
road-feat-quick_win = fights won within 2 rounds
road-feat-door_forced = doors forced
road-feat-sleeper_kill = kills in the first round, having struck first
road-feat-double_kill = rounds with two kills
road-feat-wounded_kill = kills at half your HP or less
road-feat-full_guard = rounds of nothing but defence, attacked and unhurt
road-feat-ability = abilities used
road-feat-push = foes pushed or pulled
road-feat-windup_dodged = wind-ups stepped out of
road-feat-windup_broken = wind-ups broken off
road-feat-struck_first = fights begun by striking first
road-feat-slipped_by = contracts kept without a fight
road-feat-goal_kept = contracts kept that asked for more than killing
road-feat-chest_forced = chests forced
road-feat-mended = times that armour was mended
road-feat-peril_win = perils won
road-feat-boss_win = bosses beaten
road-feat-lone_win = fights won alone
