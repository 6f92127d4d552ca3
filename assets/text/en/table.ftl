table-name = Name
table-side = Side
table-at = At
table-hp = HP
table-body = Body
table-helmet = Helm
table-weapon = In hand
table-state = State

## The referee's table
table-exists = There is a table of that name already, and it is left as it was. Choose another name.
table-over = The fight is over. Undo a round, or overrule something, to go on.
table-frozen = no orders, stands frozen
table-by-ai = the AI gives the orders
table-skipped = out of the fight; the orders are skipped
table-no-round = { $n ->
        [0] No round has been played yet.
       *[other] The rounds played are 1 to { $n }.
    }
table-nothing-to-undo = There is nothing to undo.
table-undone = { $n ->
        [0] The rulings since the last round are undone.
       *[other] Round { $n } is undone. Its dice will fall the same way again.
    }
table-no-colon = Begin a ruling with a name and a colon, as in “Karl: hp 50”.
table-no-ruling = Write a ruling, as in “Karl: hp 50”.
table-unknown = “{ $word }” is not a ruling. They are: hp, max, body, helmet, psi, bandages, gold, at, effect, cure, gets, buys, loses, takes, draws, stows, repairs, upgrades, disarmed, leaves, damage, check, fate, camp, town.
table-gone = { $name } is out of the fight. Bring them back first, with hp or at.
table-needs-number = “{ $word }” takes a number or dice, as in 50, -10 or +1d100.
table-bad-newcomer = Write a kind, a side, a cell and perhaps a name, as in “new: goblin red 3 4 Grub”.
table-paste = Paste the lines, then press Ctrl-D (on Windows, Ctrl-Z and Enter).
table-rulings = Karl: hp 50 · hp +1d100 · max 120 · body 0 · helmet 80 · psi 5 · bandages 2
    Karl: effect stun · cure poison · at 3 4 · disarmed · leaves · fate
    Karl: damage 500 guard 50 · damage 1d100 crit · check athletics 12 [3 4 5]
    Karl: gold +50 · gets cuirass · buys sword · loses dagger · draws sword
    Karl: takes sabre from Wolf · stows shield · repairs · upgrades sword
    new: goblin red 3 4 Grub · ground: 3 4 wall · note: The bridge burns.
    camp · town
table-new = Open a new table
table-about-new = From a shipped scene, a scene file, or a matchup such as “karl vs 3 goblin”.
table-name-it = A name for this table
table-played = { $n } { $n ->
        [one] round
       *[other] rounds
    } played
table-do-posts = Enter the posts
table-about-posts = Paste the thread as it is, or write a line for each fighter: “Karl: attack Wolf (86), defend (12)”. The game rolls any dice that are left out.
table-do-rule = Overrule
table-about-rule = Change HP, armour, an effect or a place; bring in a fighter; fire a cannon; call for a test. The log says that you did.
table-do-copy = Copy the round out
table-about-copy = Prose, arithmetic, a status table and the map, ready to post.
table-do-sheets = Sheets
table-about-sheets = Print fighters' sheets for posting, or keep them as characters.
table-all-sheets = The whole company
table-keep-sheet = Save as a character
table-about-keep-sheet = Rested and mended, for skirmishes and the Road. One of the same name is replaced.
table-do-on = Between fights
table-about-on = A camp, a settlement or the next fight. Gold, gear, tests and fate are under Overrule.
table-camp = Camp
table-about-camp = Everybody alive heals 1d100, once.
table-town = Rest in a settlement
table-about-town = Everybody alive heals fully, injuries too.
table-next = Next fight, by names
table-about-next = A new table, from a scene that names these fighters. They come with their wounds, wear, gear, deeds and spent fate.
table-next-company = Next fight, in any scene
table-about-next-company = A new table, where the survivors of the first side take the place of the scene's first side.
table-do-undo = Undo
table-about-undo = Takes back your latest rulings, or else the last round. Nothing is rerolled.
table-do-map = See the map
table-about-map = With the numbers that orders name cells by.
table-do-watch = Watch the rounds so far
table-about-watch = On the fight screen.
table-absent = { $side }, with no post
table-about-absent = Whoever has no post stands frozen, or follows an AI.
table-freeze = frozen
table-as-read = How the posts were read
table-resolve = Resolve the round
table-correct = Correct the posts
table-markup-text = Plain text
table-markup-markdown = Markdown
table-markup-bbcode = BBCode
table-markup-discord = Discord
table-markup-telegram = Telegram
table-copied = Sent to the clipboard, if this terminal allows it, and written to { $path }
table-missing = There is no table “{ $word }”; “table open” sets one up. The tables: { $known }.
table-not-here = The { $rules } rules have no “{ $word }” to rule on.
table-bad-leader = Write a side and an AI, as in red=veteran; red=none leaves them frozen.
table-drop-posts = Leave, and lose the posts that aren't resolved
table-next-round = Next round
table-posts-first = Orders come first from: { $names }. The first order of each is shown to everybody.
