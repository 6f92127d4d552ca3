cli-examples = Examples
cli-option-lang = The language of messages.
cli-option-help = Show this help.
cli-option-version = Show the version.
cli-option-ui = Where to play: the terminal's full screen, a window, or plain lines of text.
cli-option-rules = d100, d6, combined, or a rules file.
cli-option-seed = The same seed gives the same dice.
cli-option-json = Print JSON, one object a line.
cli-option-out = Write to this file, in UTF-8, in place of printing.
cli-out-is-input = That file is a saved game or this command's input, and would be lost. Name another.
cli-out-failed = The table is saved, so don't repeat the command. Its output is above.
cli-older-table = A table from an earlier version also went by this name. It now opens as “{ $name }”.
cli-option-format = The markup of the output.
cli-landsknecht = A text combat game and a playtest lab. With no command, opens the title menu.
cli-landsknecht-examples = landsknecht
    landsknecht --ui window --lang ru
    landsknecht play duel
cli-play = Play one fight.
    SCENE is a file or a shipped scene's name; without it, a quick fight.
cli-play-hotseat = Humans lead every side.
cli-play-player = A player's name; give one for each side, in the sides' order. It implies --hotseat.
cli-play-clock = Time for a side's orders; 0 is no clock.
cli-play-examples = landsknecht play duel
    landsknecht play --rules d6 --seed 7
    landsknecht play duel --hotseat --clock 30
cli-resolve = Run the rounds written in scenes.
    Checks each scene's [expect], and exits with 1 if one isn't met.
cli-resolve-examples = landsknecht resolve fight.toml
    landsknecht resolve fight.toml --format bbcode --lang ru
    landsknecht resolve cases/*.toml --json
cli-unmet = { $file }: { $path } is { $found }, but [expect] says { $expected }.
cli-check = Check scenes, rules files, characters and settings.
cli-check-examples = landsknecht check fight.toml house.toml
cli-check-why = Say why the armoury would not sell a fighter.
cli-checked = { $file }: { $kind ->
        [scene] a sound scene
        [rules] a sound rules file
        [character] a sound character
        [empty] it is empty, so it is no scene, and as a rules file it changes nothing
       *[settings] sound settings
    }.
cli-option-fights = How many fights.
cli-option-jobs = Worker processes; results don't depend on it.
cli-option-ai = Leads the fighters who name no AI: random, berserk, cautious, recruit, veteran, master, or a tactic of the rules.
cli-option-csv = Write a table for a spreadsheet; with no file, print it.
cli-option-decimal-comma = In the table, put ; between columns and a comma in numbers, as Russian Excel expects.
cli-option-html = Write a page with charts.
cli-option-set = Change the scene or the rules: house.defence=each, Karl.hp=120, red.ai=berserk, weapon.sword.damage=1d90.
cli-option-precision = Stop once the 95% intervals are within this much either way.
cli-sim = Play a scene many times, AI against AI.
    SCENE is a file, a shipped scene, or a matchup such as "2 pikeman vs 3 goblin".
cli-sim-fight = Print this one fight of the run.
cli-sim-watch = Watch this one fight of the run.
cli-sim-examples = landsknecht sim "2 pikeman vs 3 goblin"
    landsknecht sim duel --precision 1% --set house.defence=each
    landsknecht sim duel --seed 7 --watch 12
cli-matrix = Set every weapon, build, foe or tactic against every other.
    NAMEs limit it to those.
cli-matrix-fights = Fights for each pair.
cli-matrix-fighter = Who carries the items or follows the tactics.
cli-matrix-size = Fighters a side.
cli-matrix-field = Generated ground, in place of an open field.
cli-matrix-examples = landsknecht matrix builds --rules d6 --html heroes.html
    landsknecht matrix weapons sword axe pike -n 400
cli-sweep = Try one number or switch over a range, or two over a grid.
cli-sweep-examples = landsknecht sweep duel house.defence
    landsknecht sweep "karl vs walter" house.charge=0..60:10 --html charge.html
    landsknecht sweep duel weapon.sword.damage=1d60..1d120:20
    landsknecht sweep "karl vs goblin" goblin.count=1..5 goblin.hp=20..60:20
cli-compare = Play two variants on the same dice, and say which is better.
cli-compare-with = What differs in the second variant; as for --set, or rules=FILE.
cli-compare-examples = landsknecht compare duel --with house.fumbles=false
    landsknecht compare "karl vs 2 reiver" "greta vs 2 reiver"
cli-tune = Find the value at which the first side wins as often as you want.
    RANGE is as for sweep, with a step of 1 unless another is given.
cli-tune-wins = The first side's share of wins; 50% by default.
cli-tune-fights = The most fights for each level of AI.
cli-tune-precision = How well to know the share of wins at the answer; 4% by default.
cli-tune-examples = landsknecht tune "karl + greta vs goblin" goblin.count=1..12 --wins 75%
    landsknecht tune duel Karl.hp=50..300 --html hp.html
cli-solve = Work out best play in a duel: when to attack, and when to defend.
    It depends on no AI. The rules must be d100 or combined.
cli-solve-states = The most states of HP and armour to keep of one fighter; 400 by default. More is finer and slower.
cli-solve-fights = Fights that check the answer; 10,000 by default, and none if it is exact.
cli-solve-jobs = Changes nothing: a duel is solved in one process.
cli-solve-examples = landsknecht solve duel --html duel.html
    landsknecht solve "karl vs reiver" --rules d100 --set house.defence=each
cli-price = Find what an item, trait, spell, ability or foe is worth in gold.
    An ID may be a bare bonus, such as guard=10.
cli-price-rates = Price the common bonuses too, in gold and in HP.
cli-price-fighter = Try it on this fighter only, in place of the heroes.
cli-price-fights = The most fights with each entry, and as many without.
cli-price-precision = Stop once the price is known to this part of itself; 20% by default.
cli-price-examples = landsknecht price zweihander --rules d100
    landsknecht price troll --html troll.html
    landsknecht price guard=10 hardy
cli-show = Print the whole sheet of any catalogue entry.
cli-show-html = Write it as a page.
cli-show-examples = landsknecht show goblin --rules d100
    landsknecht show weapon.sword --json
cli-best = Search for the strongest builds that the armoury allows. Takes a few minutes.
cli-best-budget = Gold to spend, in place of the armoury's budget.
cli-best-save = Save the finds as the characters NAME 1, NAME 2 and so on.
cli-best-fights = Fights for the whole search; 16,000 by default.
cli-best-examples = landsknecht best --rules d6 --html best.html
    landsknecht best --rules house.toml --budget 400 --save Champion
cli-diff = Say what a rules file changes: who gains, who loses, and which faults are new.
cli-diff-rules = Compare with these rules, in place of those that the file extends.
cli-diff-fights = The most fights for each fighter or item, before and after.
cli-diff-examples = landsknecht diff house.toml
    landsknecht diff d100 --set weapon.axe.damage=1d150
cli-health = Look a whole rule set over for faults. Takes a few minutes.
cli-health-fights = Fights for each question.
cli-health-examples = landsknecht health d6
    landsknecht health house.toml --html health.html
cli-rules = List every switch and number of a rule set, or write a rules file to start from.
cli-rules-list = List a part of the catalogue.
cli-rules-starter = Write a commented rules file.
cli-rules-examples = landsknecht rules d6
    landsknecht rules --list weapon
    landsknecht rules d100 --starter house.toml
cli-odds = The exact odds of one attack.
    The target is taken to be in reach.
cli-odds-defend = The target has one defence roll.
cli-odds-charge = The attack follows an approach.
cli-odds-spell = A spell, in place of the weapon.
cli-odds-examples = landsknecht odds "karl vs reiver" Karl Reiver --defend
    landsknecht odds "karl vs goblin" Karl Goblin --rules d6 --json
cli-replay = Watch or check a recorded fight.
cli-replay-verify = Play its orders again, and name the first round that differs.
cli-replay-format = Print the whole fight in this markup.
cli-replay-examples = landsknecht replay fight.json
    landsknecht replay fight.json --verify
cli-table = The referee's table, for games played by post.
    TABLE is a name, which the title menu lists too, or the path of a .json file.
cli-table-examples = landsknecht table open friday "karl vs kurdyuk"
    landsknecht table round friday posts.txt --format bbcode
    landsknecht table rule friday "Karl: damage 500"
cli-option-dice = A file of dice rolled elsewhere, a line for each fighter.
cli-table-open = Set a new table up from a scene.
cli-table-open-from = Fighters of the same name come as that table left them.
cli-table-open-company = With --from: its first side's survivors take the place of the scene's first side.
cli-table-open-ai = Who leads a side's fighters that have no post; “none” leaves them frozen.
cli-table-open-examples = landsknecht table open friday ford --ai red=veteran
    landsknecht table open second crypt --from friday --company
cli-table-read = Show how posts would be read, and roll nothing.
    POSTS is a file; without it, standard input.
cli-table-read-examples = echo "Karl: attack Kurdyuk, defend" | landsknecht table read friday
cli-table-round = Resolve a round from posts, and print it.
    POSTS is a file; without it, standard input. Dice may end a line, in brackets: [40 86], [? 86], [40 ...].
cli-table-round-ai = From now on, who leads a side's fighters that have no post.
cli-table-round-examples = landsknecht table round friday posts.txt --format markdown
cli-table-rule = Overrule something between rounds.
cli-table-rule-examples = landsknecht table rule friday "Karl: hp 50, at 3 4" "new: goblin red 9 4"
    landsknecht table rule friday camp
    landsknecht table rule friday "Karl: damage 500 guard 50"
    landsknecht table rule friday "Karl: check athletics 12, effect stun"
cli-table-undo = Take back the latest rulings, or else the last round.
cli-table-undo-examples = landsknecht table undo friday
cli-table-show = Print a round again, or the table as it stands.
cli-table-sheet = Print fighters' sheets for posting.
    With no names, those of the first side and of anybody with a named player.
cli-table-sheet-save = Also keep each as a character, rested and mended.
cli-table-sheet-examples = landsknecht table sheet friday --format discord
    landsknecht table sheet friday Karl --save
cli-table-show-part = Print only this one of a chat format's messages.
cli-option-png = Also draw the map to this picture.
cli-table-show-round = Which round; by default the last.
cli-table-show-examples = landsknecht table show friday --round 2 --format bbcode
cli-campaign = The solo game: one life on the Road.
cli-campaign-hero = Set out at once with this ready-made hero.
cli-campaign-difficulty = How tough the foes are, and how well contracts pay.
cli-campaign-rank = The rank of the run; a victory opens the next.
cli-campaign-daily = Use the seed of the day.
cli-campaign-ai = With --autoplay, the AI or tactic that leads the party in fights; veteran by default.
cli-campaign-autoplay = Let the AI play so many runs, from the seed on, and report.
cli-campaign-examples = landsknecht campaign
    landsknecht campaign --rules d6 --seed 7 --hero agnes
    landsknecht campaign --autoplay 20 --json
cli-completion = Print a script that makes Tab complete this command in a shell.
cli-completion-examples = eval "$(landsknecht completion bash)"
    landsknecht completion fish > ~/.config/fish/completions/landsknecht.fish
