## Errors in a pasted thread
post-at = Line { $n }, “{ $text }”: { $what }
post-no-orders = { $name } has posted, and no orders were found.
post-nobody = No fighter's post was found. Begin each with a name, as in “Karl: attack Wolf, defend”.
post-left-over = “{ $words }” is no part of an order.
post-condition = The condition is for the referee to settle: “{ $words }”. Write the orders that it comes to.
post-amended = “{ $words }” changes a part of the orders. Write them out as they now stand.
post-number = Is { $n } a count or a die? Write “twice”, or put the die in brackets.
post-number-or-count = Is the 2 part of a name, or a count? Write all of the name, and “twice” if that is meant: { $candidates }.
post-where-to = Where to? Name a fighter or a cell, or write “back off”.
post-which-item = Name one thing to draw or to stow.
post-roll = The faces can't be told from “{ $roll }”. Write each beside its order, as in “defend (12)”.
post-roll-unused = No order takes the roll { $faces }.

## Warnings
post-warning = { $n ->
        [0] Warning: { $what }
       *[other] Warning, line { $n }: { $what }
    }
post-slip = “{ $typed }” is read as “{ $word }”.
post-ability = “{ $words }” is read as the ability { $ability }, and not as a plain order.
post-pronoun = “{ $word }” is taken to be { $target }.
post-description = Left out as description: “{ $words }”.
post-from-story = No target is named, so it is the one in the story: { $target }.
post-nearest = No target is named, so it is the nearest: { $target }.
post-replaced = This replaces the earlier orders, in line { $n }.
post-not-replaced = No new orders were found here, so those in line { $n } stand.
post-quoted = { $name } has no post of their own, so the quoted one counts.
post-unsigned = No header says whose post this is; it is taken to be by { $name }.
post-outranked = “{ $words }” reads as an order too, but only the marked orders count.
post-few = Orders were found for { $n } of { $most } actions; check what was skipped.
post-against-tell = The players were shown another first order for { $name }.
post-gone = { $target } is out of the fight.
post-out-of-reach = { $target } is out of reach now; unless that changes, the attack falls on another enemy or is lost.
post-too-far = { $target } is too far away to bandage.
post-heals-self = No patient is named, so the bandage goes to { $name }, and not to { $target }.
post-punch = { $name } has an enemy adjacent, so the { $item } can't shoot: the attack will be a punch.
post-flight = { $name } flees, and may leave the field for good. To give ground and stay, write “back off”.
post-dice-order = Bare dice go in the rules' order, defences first, which is not the post's order. To choose, write each beside its order.
post-dice-more = After { $faces } the roll needs more dice; the game rolls them.
post-wrong-die = A d{ $rolled } was rolled for an order that rolls a d{ $wanted }.

## The preview
post-skipped = Skipped, line { $n }: { $text }
post-unread = not read; see the errors
post-other-rolls = other rolls
post-do-line = Correct line { $n }
post-do-skipped = What was skipped ({ $n })
post-about-orders = Write the orders that should count, with any dice beside them. They replace the post.
