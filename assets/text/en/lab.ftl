lab-title = { $scene } · { $rules } rules
lab-run = { $n } { $n ->
        [one] fight
       *[other] fights
    }, seed { $seed }.
lab-stopped-count = Brackets and ± are 95% intervals.
lab-stopped-precision = Stopped because the 95% intervals are as narrow as was asked.
lab-stopped-limit = Stopped at the limit on fights, before the precision was reached.
lab-stopped-interrupted = Interrupted: these are the results so far.
lab-leaders = AI — { $leaders }.
lab-fights = Fights
lab-wins = { $side } wins
lab-draws = All fall
lab-stalemates = Stalemate
lab-outcome = Outcome
lab-outcomes = Outcomes
lab-share = Share
lab-example = First in fight
lab-length = Rounds: mean { $mean }, median { $median }, 95% within { $most }, longest { $longest } (no. { $fight }).
lab-lengths = How long fights last
lab-rounds = Rounds
lab-breakage = Broken in a fight: { $weapons } weapons, { $armour } pieces of armour. Crits: { $crits } of attacks.
lab-deaths = Causes of death
lab-cause = Cause
lab-part = Share
lab-damage = Damage to HP and armour
lab-source = Source
lab-a-fight = In a fight
lab-cause-blow = a blow or a shot
lab-cause-crit = a critical hit
lab-cause-fist = fists
lab-cause-free_attack = a free attack
lab-cause-spell = a spell
lab-cause-supply = a grenade or a potion
lab-cause-danger = a school's danger
lab-cause-backlash = backlash
lab-cause-bleeding = bleeding
lab-cause-poison = poison
lab-rerun = To see fight N, add --seed { $seed } --watch N (or --fight N, as text).
lab-difference = B − A, in points
lab-verdict-better = Verdict: B is better for { $side }: { $points } points more wins ({ $low } to { $high }).
lab-verdict-worse = Verdict: B is worse for { $side }: { $points } points fewer wins ({ $low } to { $high }).
lab-verdict-same = Verdict: no difference that matters for { $side } ({ $low } to { $high } points).
lab-verdict-unclear = Verdict: too close to call ({ $low } to { $high } points for { $side }). Run more fights.
lab-score-note = A score is the share of fights won; one that nobody won counts a half.
lab-field = Against the field
lab-price = Price
lab-score = Score
lab-row-against-column = Row against column, %
lab-kind-weapons = Weapons
lab-kind-armour = Armour and relics
lab-kind-traits = Traits
lab-kind-builds = Heroes
lab-kind-foes = Foes
lab-kind-tactics = Tactics
lab-health-title = Rule health · { $rules }
lab-findings = Findings
lab-faults = Faults found: { $n }
lab-signs = Hero against hero
lab-sign-side = Twins: the west side wins
lab-sign-first_mover = Twins: whoever moves first wins
lab-sign-stalemates = Fights that end in a stalemate
lab-sign-stun_locks = Fights with { $n } turns in a row lost to stun
lab-sign-one_blow_deaths = Deaths by one blow from full HP
lab-tactics = Tactics in a duel: row against column, %
lab-dominant = The fixed tactic “{ $name }” beats every other.
lab-beaten = { $item } ({ $price } gold) is beaten everywhere by { $better } ({ $less } gold).
lab-proving-weapons = A soldier's score with each weapon (price), %
lab-proving-body = A soldier's score in each armour (price), %
lab-proving-helmet = A soldier's score in each helmet (price), %
lab-proving-shield = A soldier's score with each shield (price), %
lab-ground-close = close
lab-ground-open = open
lab-ground-bare = bare
lab-ground-plate = plate
lab-ground-shield = shield
lab-ground-archer = archer
lab-ground-team = team
lab-ground-mage = mage
lab-house-rules = House rules that change results most
lab-longer = Rounds added
lab-bad-range = Give 2 to { $most } values, as in house.charge=0..40:10 or house.defence=pool,each. A switch alone takes every choice.
lab-bad-precision = Write a precision from 0.05% to 25%, as in 1% or 0.01.
lab-other-sides = The two variants must have the same sides, but one has { $first } and the other { $second }.
lab-nothing-to-compare = Name a second scene, or say what differs with --with KEY=VALUE.
lab-needs-seed = A fight's number means something only with the --seed that its run printed.
lab-no-folder = A file can't be written there: its folder doesn't exist, or it is a folder itself.
lab-too-few = A matrix needs at least two contenders.

## The menu
lab-menu = The lab
lab-ask-sim = Who wins?
lab-about-sim = Plays these two sides against each other many times on an open field. The command line has more: landsknecht --help.
lab-ask-compare = What if a rule changed?
lab-about-compare = Plays the same fights with and without one house rule, on the same dice.
lab-how-many = { $side }: how many
lab-about-fights = More fights give narrower intervals, and take longer.
lab-read = Read the results
lab-watch = Watch one of the fights
lab-about-watch = Any fight of the run, by its number.
lab-set-house = A house rule is written house.{ $word }=…
lab-set-key = Name the key too, as in weapon.sword.price=50.
lab-identical = Nothing in this scene differs between the variants: does anybody in it have what was changed?
lab-one-output = Only one of --json, --csv and --html can go to standard output. Give the others a file.
lab-shift = Outcomes move, in points
lab-never = Never happened: { $outcomes }.
lab-pair-run = { $n } { $n ->
        [one] fight
       *[other] fights
    } for each pair, half from each end; seed { $seed }.
lab-each-run = { $n } { $n ->
        [one] fight
       *[other] fights
    } for each question, seed { $seed }.
lab-grounds = Rivals: an equal close by, across an open field and across a ford; a soldier close by who is bare, in plate or with a shield; an archer or a mage across a field; a team of two against two. Under d6, “nimble” gives the item to a dodger.
lab-ground-nimble = nimble
lab-ground-ford = ford
lab-stopped-crashed = Cut short: these are the results so far.
lab-worker-died = A worker process died: it was killed, or ran out of memory. Try fewer jobs.
lab-kept-elsewhere = Written to { $file } instead.
lab-never-in-play = The change never came into play: every count is the same with it and without.
lab-verdict-idle = Verdict: these fights say nothing about it. Try a scene where it applies.
lab-setup-scene = Scene: { $text }.
lab-setup-rules = Rules: { $text }.
lab-setup-house = House rules: { $text }.
lab-setup-changes = Changed: { $text }.
lab-setup-options = Options: { $text }.
lab-setup-ai = Default AI: { $text }.
lab-not-for-sale = can't be bought, so the price misleads.
lab-score-for-price = Score against price: above the line is a bargain
lab-grid = { $wins }, % (each within ±{ $margin }). Across: { $across }
lab-same-key = The two keys of a sweep must differ.
lab-cause-ability = an ability
lab-cause-trigger = a trigger or an effect
lab-fates = Each fighter
lab-fate-died = Died
lab-fate-fled = Fled
lab-fate-hp = HP left
lab-fate-dealt = Damage dealt
lab-fate-used = Attacks, spells, supplies and abilities, in a fight:
lab-fate-flights = A side whose last fighters flee has lost. Who flees depends on the AI: berserk never does.
lab-fired = What fired
lab-fired-times = Times
lab-fired-trigger = trigger
lab-fired-ability = ability
lab-fired-effect = effect
lab-bandage = bandage
lab-needs-heroes = This question tries things out on the ready-made heroes, and these rules leave fewer than two.
