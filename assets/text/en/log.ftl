# Numbered messages are variants of one sentence; a language may have as many as it likes.
log-round = Round { $round }
log-revealed = { $who }: { $orders }
log-frozen = { $who } stands frozen.
log-lost-stun = { $who } reels, and can do nothing.
log-lost-winding = { $who } heaves both weapons up again.
log-lost-interrupted = { $who } is stopped dead on the point.
log-initiative = { $who } rolls for initiative.
log-guard-1 = { $who } takes guard.
log-guard-2 = { $who } braces.
log-guard-3 = { $who } watches for the blow.

## How an attack begins
log-swing-cut-1 = { $who } swings
log-swing-cut-2 = { $who } hacks away
log-swing-cut-3 = { $who } brings the { $weapon } down
log-swing-cut-4 = { $who } cuts low
log-swing-plain-1 = { $who } strikes
log-swing-plain-2 = { $who } attacks
log-swing-thrust-1 = { $who } lunges
log-swing-thrust-2 = { $who } stabs
log-swing-thrust-3 = { $who } drives the point in
log-swing-crush-1 = { $who } swings hard
log-swing-crush-2 = { $who } hammers down
log-swing-crush-3 = { $who } lays about
log-swing-shoot-1 = { $who } shoots
log-swing-shoot-2 = { $who } lets fly
log-swing-shoot-3 = { $who } takes aim and fires
log-swing-throw-1 = { $who } throws
log-swing-throw-2 = { $who } hurls the { $weapon }
log-swing-bite-1 = { $who } springs
log-swing-bite-2 = { $who } tears in
log-swing-bite-3 = { $who } snaps
log-swing-fist-1 = { $who } punches
log-swing-fist-2 = { $who } swings a fist
log-swing-club = { $who } clubs with the { $weapon }
log-swing-charge-1 = { $who } charges
log-swing-charge-2 = { $who } strikes at a run
log-swing-free-1 = { $who } takes a free swing
log-swing-free-2 = { $who } gets a free blow in
log-swing-first = { $who } strikes first
log-swing-through = The shot flies on

## How it ends
log-parried-1 = { $swing }; { $target } turns it aside.
log-parried-2 = { $swing }, but { $target } is ready.
log-parried-3 = { $swing }; { $target } ducks.
log-covered = { $swing }; { $target }'s cover takes it.
log-feeble = { $swing }; { $target } hardly notices.
log-armour-1 = { $swing }; { $target }'s armour rings.
log-armour-2 = { $swing }; { $target }'s armour takes it.
log-armour-3 = { $swing }; { $target } is only jolted.
log-helmet-1 = { $swing }; { $target }'s helm rings like a bell.
log-helmet-2 = { $swing }; { $target }'s helm takes it.
log-graze-1 = { $swing }; { $target } is nicked.
log-graze-2 = { $swing }; { $target } is grazed.
log-graze-3 = { $swing }; { $target } takes a scratch.
log-wound-1 = { $swing }; { $target } staggers.
log-wound-2 = { $swing }; { $target } cries out.
log-wound-3 = { $swing }; { $target } is badly hurt.
log-mortal-1 = { $swing }; { $target } won't get over that.
log-mortal-2 = { $swing }; { $target } is done for.
log-mortal-3 = { $swing }; { $target }'s knees give.
log-crit-1 = { $swing }. A crit, straight at { $target }'s head!
log-crit-2 = { $swing }. A crit! { $target } takes it in the face.
log-crit-hit-1 = { $swing }. A crit! { $target } is laid open.
log-crit-hit-2 = { $swing }. A crit! { $target } never saw it.
log-botch-1 = { $swing }, nowhere near { $target }.
log-botch-2 = { $swing } and misses { $target } by a yard.
log-held-armour-1 = { $swing }; { $target }'s armour holds.
log-held-armour-2 = { $swing }; it glances off { $target }.
log-held-athletics-1 = { $swing }; { $target } dodges.
log-held-athletics-2 = { $swing }; { $target } slips away.
log-held-toughness-1 = { $swing }; { $target } shrugs it off.
log-held-toughness-2 = { $swing }; { $target } only grunts.

log-fumble-1 = { $who } fumbles, and that is the end of the { $weapon }!
log-fumble-2 = A crack: { $who } has broken the { $weapon }!
log-broke-1 = Nothing is left of { $who }'s { $item }.
log-broke-2 = That finishes { $who }'s { $item }.
log-moved-move-1 = { $who } moves.
log-moved-move-2 = { $who } shifts ground.
log-moved-approach-1 = { $who } closes in.
log-moved-approach-2 = { $who } comes on.
log-moved-approach-3 = { $who } presses forward.
log-moved-flee = { $who } turns and runs.
log-moved-back = { $who } backs off.
log-moved-push = { $who } is thrown back.
log-moved-blink = { $who } is suddenly somewhere else.
log-moved-nowhere = { $who } gets no farther.
log-fled = { $who } has fled the field.
log-lapsed = { $who }'s “{ $order }” lapses: { $why }.
log-why-no-reach = nobody is in reach
log-why-unloaded = the weapon isn't loaded
log-why-loaded = there is nothing to load
log-why-no-door = no shut door is at hand
log-why-empty-hands = it isn't in hand
log-why-full-hands = no hand is free for it
log-why-no-supply = it is no longer in the bag
log-why-no-bandage = no bandage is left
log-why-no-patient = there is nobody to help
log-why-dying = the dying can't walk
log-why-there = already there
log-why-in-reach = already in reach
log-why-gone = the quarry is gone
log-why-no-way = there is no way through
log-why-no-psi = the psi has run out
log-why-twin = both weapons have struck, and that is the turn's one attack
log-stowed = { $who } stows the { $item }.
log-drew = { $who } draws the { $item }.
log-reloading = { $who } is still loading.
log-reloaded = { $who } has reloaded.
log-bandaged-self = { $who } ties on a bandage.
log-bandaged = { $who } bandages { $target }.
log-ground = { $tile ->
        [open_door] { $who } opens the door.
        [water] The ground turns to water.
        [cover] Cover rises out of the ground.
        [wall] A wall rises.
        [fire] A fire takes hold.
        [flames] Flames run over the ground.
        [brush] Brush springs up.
        [keg] A keg is set down.
        [pillar] A pillar rises.
       *[floor] The ground is left bare.
    }
log-died-1 = { $who } falls: { $cause }.
log-died-2 = { $who } dies: { $cause }.
log-cause-blow = struck down by { $by }'s { $means }
log-cause-crit = a critical hit from { $by }'s { $means }
log-cause-fist = beaten to death by { $by }
log-cause-free_attack = caught on the move by { $by }'s { $means }
log-cause-spell = slain by { $by }'s { $means }
log-cause-supply = killed by { $by }'s { $means }
log-cause-danger = undone by { $by }'s magic going astray
log-cause-backlash = burnt out by backlash
log-cause-bleeding = bled to death
log-cause-poison = poisoned
log-ended = { $verdict }
log-ended-win = { $side ->
        [blue] Blue wins.
        [red] Red wins.
       *[other] { $name } wins.
    }
log-ended-draw = Nobody is left on the field: a draw.
log-ended-stalemate = Neither side can finish it: a stalemate.
log-ended-ongoing = The fight goes on.

## Magic and effects
log-healed = { $target } is mended by { $means }.
log-hurt-spell-1 = { $who } is struck by { $means }.
log-hurt-spell-2 = { $who } takes the full force of { $means }.
log-hurt-supply = { $who } is caught by the { $means }.
log-hurt-danger = { $who } suffers { $means }.
log-hurt-backlash = Backlash sears { $who }.
log-hurt-bleeding = { $who } bleeds.
log-hurt-poison = Poison works in { $who }.
log-door-passed = { $who } shoulders the door, and the bar gives.
log-door-failed = { $who } shoulders the door, but it holds.
log-test-passed = { $who } passes a test of { $what }.
log-test-failed = { $who } fails a test of { $what }.
log-stance = { $who } will defend with: { $what }.
log-afflicted = { $who } comes under { $what }.
log-afflicted-bleeding = { $who } starts to bleed.
log-afflicted-poison = { $who } is poisoned.
log-afflicted-stun = { $who } is stunned.
log-afflicted-injury = { $who } is injured.
log-recovered = { $who }: “{ $what }” wears off.
log-recovered-bleeding = { $who } stops bleeding.
log-recovered-poison = { $who } is rid of the poison.
log-recovered-stun = { $who } comes round.
log-recovered-injury = { $who }'s injury is healed.
log-focused-1 = { $who } gathers power.
log-focused-2 = { $who } stands still and focuses.
log-cast = { $who } casts { $spell }.
log-kept = { $who } keeps up { $spell }.
log-fizzled = { $who } tries { $spell }, and it fizzles.
log-resisted = { $who } throws the spell off.
log-overcome = { $who } fails to resist.
log-danger = { $school } turns on { $who }!
log-channel-ended = { $who } no longer keeps up { $spell }.
log-psi-gained = { $who } gains { $change } psi, and has { $psi }.
log-psi-lost = { $who } parts with { $change } psi, and has { $psi }.
log-stacked = { $who } now has: { $effect } ×{ $n }.
log-intercepted = { $who } takes the attack that was meant for { $target }.
log-redirected = { $wanted } is out of reach, so { $who } turns on { $target }.
log-psi-short = { $who } has only { $psi } of the { $declared } psi declared, and spends that.
log-saved = { $who } withstands { $means }.
log-unhealed = { $who } can't be healed.
log-used = { $who } uses the { $item }.
log-fate-saved = Fate spares { $who }, by a hair!
log-fate-failed = { $who } calls on fate, and it looks away.
log-digest-walk = Cells moved: { $tally }.
log-digest-guard = On guard: { $tally }.
log-digest-initiative = Initiative: { $tally }.

## A referee's rulings
log-ruling-hp = Referee: { $who } has { $value } HP (was { $was }).
log-ruling-body = Referee: { $who }'s body armour is { $value } (was { $was }).
log-ruling-helmet = Referee: { $who }'s helmet is { $value } (was { $was }).
log-ruling-psi = Referee: { $who } has { $value } psi (was { $was }).
log-ruling-bandages = Referee: { $who }'s bandages are { $value } (was { $was }).
log-ruling-effect = Referee: a change in { $who }'s condition.
log-ruling-at = Referee: { $who } is now at { $value }.
log-ruling-leaves = Referee: { $who } leaves the fight.
log-ruling-gets = Referee: { $who } gains: { $value }.
log-ruling-disarmed = Referee: { $who } loses the weapon in hand.
log-ruling-damage = Referee: { $who } is hit for { $value }.
log-ruling-check = Referee: a test for { $who }.
log-ruling-new = Referee: { $who } joins the fight.
log-ruling-ground = Referee: { $was } is now { $value }.
log-ruling-loses = Referee: { $who } loses: { $value }.
log-ruling-takes = Referee: { $who } takes the { $value } from { $by }.
log-ruling-repairs = Referee: { $who }'s { $value } is repaired to { $full } (was { $was }).
log-ruling-upgrades = Referee: { $who }'s { $value } is now { $quality }: { $picks }.
log-ruling-gold = Referee: { $who } has { $value } gold (was { $was }).
log-ruling-max = Referee: { $who }'s maximum is { $value } HP (was { $was }).
log-ruling-roll = { $who } rolls { $value }: { $was }.
log-ruling-camp = Referee: a camp.
log-ruling-town = Referee: a rest in a settlement.
log-ruling-fate = Referee: the fate roll for { $who }.
log-ruling-gets-fate = Referee: { $who } has a fate roll.
log-rested = { $who } rests, and has { $hp } HP.
log-fate-kept = { $who }'s fate roll is kept for a death: it is rolled only if they would die.
log-fate-none = { $who } has no fate roll to keep for a death.
log-ruling-note = Referee: { $value }
log-swing-referee = It lands
log-hurt-referee = { $who } is hurt.
log-cause-referee = by the referee's ruling
log-triggered = { $who }: { $source }!
log-triggered-own = { $who } shows what { $who_gender ->
        [f] she is
        [n] it is
       *[m] he is
    } made of.
log-not-triggered = { $who }: { $source } comes to nothing.
log-not-saved = { $who } gives way to { $means }.
log-ability = { $who } uses { $item }.
log-ability-on = { $who } uses { $item } on { $target }.
log-wound-up = { $who } winds up { $item }; it lands at the end of { $n ->
        [1] the next turn
       *[other] { $n } more turns
    }.
log-wind-up-lands = { $who } lets loose the { $item }.
log-wind-up-broken = { $who }'s { $item } is broken off.
log-lost-windup = { $who } is still winding up.
log-lost-cut_short = { $who } is thrown off, and can do no more this turn.
log-dice = { $who } rolls { $dice } for { $means }.
log-summoned = { $target } joins the fight, thanks to { $who }.
log-disarmed = { $who }'s { $item } is knocked to the ground.
log-fumble-dropped = { $who } fumbles, and drops the { $weapon }!
log-shifted-guard = { $who }'s guard is beaten down by { $n }, to { $left }.
log-shifted-guard-up = { $who } gains { $n } guard, and has { $left }.
log-shifted-body = { $who }'s body armour loses { $n }, and has { $left } left.
log-shifted-helmet = { $who }'s helm loses { $n }, and has { $left } left.
log-effect = { $who } now has: { $effect }.
log-bonus = { $who } comes under { $effect }.
log-effect-ended = { $who }: “{ $effect }” wears off.
log-swing-blow = { $who }'s { $weapon } lands
log-moved-pull = { $who } is dragged in.
log-hurt-ability = { $who } is hurt by { $means }.
log-hurt-trigger = { $who } is hurt by { $means }.
log-cause-ability = killed by { $by }'s { $means }
log-cause-trigger = killed by { $means }
log-why-rooted = held fast
log-why-routed = no heart is left for it
log-why-no-ability = it can't be done now
log-why-unmet = it works { $what }
log-told = { $who } shows what is coming: { $order }.
log-stolen = { $who } makes off with { $target }'s { $item }.
log-stolen-bandage = { $who } snatches a bandage from { $target }.
log-hurt-slam = { $who } is hurt in the collision.
log-cause-slam = dashed to death by { $by }'s { $means }
log-hurt-ground = { $who } is caught by the { $means }.
log-cause-ground = killed by the { $means }
log-fumble-kept = { $who } fumbles with the { $weapon }.
log-revived = { $target } stands again, with { $hp } HP.
log-twice-better = { $who } rolls twice and keeps the better.
log-twice-worse = { $who } rolls twice and keeps the worse.
log-cut-1 = { $swing }; { $target } winces.
log-cut-2 = { $swing }; { $target } grunts.
log-cut-3 = { $swing }; { $target } feels it.
