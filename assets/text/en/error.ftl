error-did-you-mean = Did you mean “{ $guess }”?

## Files
error-no-file = There is no such file.
error-no-scene = There is no such file, and no shipped scene of that name. The shipped ones: { $known }.
error-no-rules = “{ $word }” is neither a rule set ({ $known }) nor a rules file.
error-unreadable = The file can't be read: { $reason }.
error-unwritable = The file can't be written: { $reason }.
error-lost-letters = The input has ??? in place of its letters, as Windows PowerShell 5 sends Russian through a pipe. Give the text as a file, or first run: $OutputEncoding = [Text.Encoding]::UTF8
error-output = The output can't be written: { $full ->
        [1] the disk is full
       *[0] { $reason }
    }.
error-too-big = The file is over the limit of { $most } KB.
error-not-text = This is not a text file in UTF-8, UTF-16 or Windows-1251.
error-toml = Line { $line } ({ $text }) stops being TOML at character { $column }. It should read key = value, with text in "quotes" and lists in [brackets].
error-not-unicode = This file isn't Unicode, so it was read as Windows-1251 (Cyrillic). If any letters look wrong, save it as UTF-8: in Notepad, File → Save as → Encoding: UTF-8.
error-curly-quotes = Line { $line } has curly quotes where TOML needs straight ones ("). Retype them.
error-too-deep = Tables and lists are nested over the limit of { $most } levels.
error-newer = This is format version { $version }, from a newer Landsknecht; this one reads up to version { $known }. Update the game.
error-rules-loop = This rules file extends itself, directly or through others.

## Values
error-unknown-key = Unknown key “{ $word }”. The keys here: { $known }.
error-foreign-key = The { $rules } rules have no “{ $word }”. Remove it, or choose another rule set.
error-missing-key = The key “{ $word }” is required. Add it.
error-type = Expected { $expected ->
        [int] a whole number, without quotes
        [str] text in quotes
        [bool] true or false
        [list] a list in [ ]
        [cell] a cell, as in [3, 2]
       *[table] a table
    }, but found { $found }.
error-range = { $found } is out of range. Write a number from { $least } to { $most }.
error-choice = { $found } is not one of the choices: { $known }.
error-control = Character { $place } of the text is an invisible control character, { $letter }. Remove it.
error-long = This is over the limit of { $most }.
error-name = A name has 1 to { $most } characters, and no colon, comma, semicolon or leading #.
error-dice = { $found } is not damage. Write dice and a number, as in "1d100", "2d50" or "1d8+1d6+3". Dice can only be added.
error-die-size = A die has 2 to { $most } sides: one with a single side would explode for ever.
error-unknown-entry = The { $rules } catalogue has no { $kind } “{ $word }”.
error-paired = To begin with a pair, the first two weapons must be one-handed.
error-kind-loop = “{ $word }” is a kind of itself.

## Scenes
error-map-tile = “{ $found }” at { $x } { $y } is no tile. The tiles: { $known }
error-map-ragged = Row { $y } is { $found } cells long and the first is { $width }. Make them equal.
error-map-size = A map is 1 to { $most } cells each way.
error-sides = A fight needs fighters on two or more sides. Add a [[fighter]] with another side.
error-same-name = Two fighters are called “{ $word }”. Rename one.
error-same-cell = { $x } { $y } is taken by { $name }. Move one of them.
error-no-room = The map has no free cell for this fighter. Make it larger.
error-initiative = List every fighter exactly once: { $known }.
error-set = Write a setting as KEY=VALUE, as in house.defence=each or Karl.hp=120.
error-set-target = “{ $word }” is not house, a fighter, a side or a part of the catalogue.

## What the rules forbid
error-hp-over-max = hp { $hp } is over max_hp { $most }. Raise max_hp or lower hp.
error-no-damage = A weapon needs damage, as in damage = "1d100".
error-reach-and-range = A weapon has a reach or a range, not both.
error-too-many-weapons = { $count } weapons are too many: nobody can carry more than { $most }.
error-slots = These weapons don't fit into { $most } slots. A slot holds two one-handed weapons, one two-handed weapon or a pair.
error-same-slot = Two pieces go in the same place ({ $word }). Keep one.
error-too-many-spells = { $count } spells are too many: a mage prepares at most { $most }.
error-too-many-schools = { $count } schools need a trait that opens them; this fighter's traits allow { $most }.
error-mastery = With { $count ->
        [one] one school
       *[other] { $count } schools
    } mastery stops at { $most }, so { $level } is too high.
error-spell-unlearnt = { $item } needs mastery { $level } in its school.
error-quality-cap = { $item } can't be { $quality }; it can be: { $known }.
error-upgrades = As { $quality }, { $item } has +1 to { $count } different characteristics. List exactly so many in upgrades.
error-legendary = Legendary items are never bought or made.

## Entered dice
error-dice-few = { $name } has too few dice: another d{ $sides } had to be rolled. Add its face.
error-comparison = “{ $word }” is not a whole comparison. Write one as in "hp <= 25" or "other.max_hp > max_hp", with <, <=, =, >= or >, and any of: { $known }.
error-number = “{ $word }” is no number that the rules know. Use one of these, with “other.” in front for the other party's: { $known }.
error-dice-many = { $name } has too many dice: { $faces } went unrolled.
error-deed = The Road's deeds can't be changed here. Write a deed of your own as [trait.ID]: a referee awards it with “gets”, and an effect with stacks can count toward it.
error-intercept = This is the only part of a trigger with on = "attacked" and whose = "ally", and takes no target, radius or save.
error-dice-face = { $name } rolls a d{ $sides } here, which has no face { $face }.
error-dice-word = { $name } has “{ $word }” among the dice. A face is a whole number from 1, or ? to roll it.
error-dice-beside = { $name } has too many dice beside their orders: { $faces } went unrolled. A roll that no order of theirs leads to, such as a free attack, goes in the round's dice = "{ $name }: …".

## Settings
error-key-length = A key is one character.
error-key-clash = “{ $key }” is already the key for “{ $command }”. Choose another.
error-pair-hands = A pair takes both hands. Add hands = 2.
error-many-dice = A roll has at most { $most } dice.
error-no-parts = This does nothing. Give it a part: { $known }.
error-tactic-id = “{ $word }” is taken by a built-in AI. Give the tactic another id.
error-tactic-loop = These tactics hand over to each other in a circle: { $chain }. End it with a built-in AI, such as veteran.
error-effect-id = “{ $word }” is a built-in ailment or condition. Give the effect another id.
error-needs-key = This means nothing without “{ $word }”. Add that key, or remove this one.
error-line = A line runs from its maker to a target, and has no radius. Set target to "enemy" or "cell", and remove radius.
error-strikes-self = Nobody strikes themselves. Aim it at another with target, or give it a radius.
error-trigger-range = A trigger needs no range and makes no line. Remove this key, or use radius.
error-no-other = On “{ $word }” there is no other party. Use target = "self" with a radius, and conditions without “other.”.
error-per = “per” multiplies a bonus of the bearer's own. It can't go with “on” or “radius”: remove it.
error-trigger-target = Say whom “{ $word }” acts on: write target = "self" or target = "other". For those around, add a radius.
error-when-empty = An entry of “when” needs “on” and a part, or else a “bonus”.
error-bonus-hp = HP is added only as a fight starts, so it can't hang on a condition. Use a trigger that heals.
error-aura = A standing bonus is its bearer's. For an aura, write both a radius and target = "ally" or "enemy".
error-condition = “{ $word }” is no condition. Use the id of an effect, trait, people, fighter or weapon, or one of: { $known }. Or compare, as in "hp <= 25", any of: { $numbers }.
error-terrain-when = Ground has no abilities or immunities, and its triggers answer only: { $known }.
error-terrain-part = This part needs a fighter to make it. Use damage, inflict, push or element.
error-no-blow = Only a trigger that answers a blow, such as “hit” or “parry”, knows a blow's numbers. Change “on”, or remove this.
error-enter = Only ground answers “enter”. For a fighter, use on = "moved".
error-past-condition = “{ $word }” is only for a tactic's steps and a fighter's habits. For this round's orders, use “defending” or “attacking”.
error-condition-id = No effect, trait, people, fighter or weapon has the id “{ $word }”.
error-per-number = “per” names what is counted, such as "adjacent_ally". For each so many of them, add “every”.
