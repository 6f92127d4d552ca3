lesson-about = Seven short lessons, most of them from the rulebooks' own examples. Here, and only here, the dice are set beforehand.
lesson-leave = Leave the lesson
lesson-off-script = That is a fair order, but this lesson needs the one that its note asks for.
lesson-type = Type: { $orders }
lesson-type-end = Type: end
lesson-actions = Two actions
lesson-actions-intro = Each round you give two orders in secret, and so does the enemy. Then all of them happen at once.

    You are Walter. Khan Kurdyuk is beside you, and neither of you is feeling careful.
lesson-actions-1-1 = Attack with both actions. What the die shows is the damage.
lesson-actions-1-1-keys = Press { $attack } twice, then Enter.
lesson-actions-2-1 = Both suits of armour are gone, and each of you has 50 HP. Attack twice again.
lesson-actions-2-1-keys = Enter alone repeats your orders; Enter again confirms.
lesson-actions-moral = You rolled 86 and he rolled 55, against 50 HP each: you killed each other.

    Nobody falls until the round is over, so a mortal blow doesn't stop the answer. To live, you must sometimes spend an action on something other than attacking.
lesson-guard = Guard and armour
lesson-guard-intro = A blow comes off your guard, then your armour, then your HP.

    You are Karlsson, with 100 HP and a brigandine of 300. That is a cannon, and it deals 500. In the rulebook Karlsson defends once, rolls 50, and dies: 500 − 50 − 300 is 150.
lesson-guard-1-1 = Two defences add up. Try both.
lesson-guard-1-1-keys = Press { $defend } twice, then Enter.
lesson-guard-2-1 = Alive, by 10 HP. While he reloads, close in and strike: that is a charge, for +20.
lesson-guard-2-1-keys = Press { $attack } twice, then Enter.
lesson-guard-moral = Guard is rolled afresh each round and costs only an action. Armour works by itself, but loses all that it absorbs, and once at 0 it is gone for good.

    Every line of the log shows this arithmetic. { $log } opens the log, and Enter on a line opens its rule.
lesson-crits = Crits and fumbles
lesson-crits-intro = A die's lowest face breaks your weapon. Its highest explodes: you roll again and add, and the blow is a crit, which meets only the helmet.

    You are Karl, with a sword and a spare dagger. Wolf has 300 armour and a poor hat.
lesson-crits-1-1 = Attack twice, and hope.
lesson-crits-1-1-keys = Press { $attack } twice, then Enter.
lesson-crits-2-1 = A 1 broke the sword, and armour halved the punch that followed. Draw the dagger and use it.
lesson-crits-2-1-keys = With empty hands { $attack } draws a spare: press it twice, then Enter.
lesson-crits-moral = 30 + 30 + 25 went past all that armour, with only the helmet in the way.

    A small die explodes more often, and breaks more often too. Carry a spare, and wear a helmet.
lesson-leaving = Leaving a melee
lesson-leaving-intro = When you move, every enemy beside you gets a free attack. Only a defence ordered before the move guards against them.

    You are Adelbert, with 40 HP, no armour, and two men too many.
lesson-leaving-1-1 = Defend first, then step away to the west.
lesson-leaving-1-1-keys = Press { $defend }, then ← twice and Enter to pick the cell, and Enter again.
lesson-leaving-2-1 = Hurt, but clear of them. The edge of the field is open: flee, with both actions.
lesson-leaving-2-1-keys = Press { $orders } and choose Flee; do it again, then Enter.
lesson-leaving-moral = The two free attacks came to 81, and your guard took 62 of it. Moving first and defending second would have killed you.

    A wound doesn't stop a move. On the Road, running away alive is always a fair choice.
lesson-pools = Dice pools
lesson-pools-intro = The d6 rules are another game. Fighters take turns of three actions, and each happens at once.

    Your Melee is 2, so you roll two dice. The goblin dodges with two of its own, and needs more than you. A hit deals your Strength, 3.
lesson-pools-1-1 = Attack the goblin.
lesson-pools-1-1-keys = Press { $attack }.
lesson-pools-1-2 = Its 9 beat your 7, so it dodged. Again.
lesson-pools-1-2-keys = Press { $attack }.
lesson-pools-1-3 = A tie goes to the attacker. One action is left.
lesson-pools-1-3-keys = Press { $attack }.
lesson-pools-2-1 = 10 on two dice was a crit, for double damage. Your armour defended by itself. Finish it.
lesson-pools-2-1-keys = Press { $attack }.
lesson-pools-moral = Defending takes no action here: you meet every attack with your best of Armour, Athletics and Toughness.

    A high total is a crit. All ones misses outright, as the goblin found.
lesson-magic = A spell and a door
lesson-magic-intro = A mage spends a whole turn focusing, to gather psi. Psi pays for spells, or adds to a test.

    You are a mage with one die of Sorcery and one of Athletics. A knight is coming, and the door behind you is barred: it takes a 7.
lesson-magic-1-1 = Focus.
lesson-magic-1-1-keys = Press { $cast }, then Enter.
lesson-magic-2-1 = Six psi. A bolt costs 2, and his armour is no help against it.
lesson-magic-2-1-keys = Press { $cast }, Enter for the bolt, and Enter for the knight.
lesson-magic-2-2 = One die can't roll 7. Put your other 4 psi into the door.
lesson-magic-2-2-keys = Press { $orders }, and choose the line that opens it with psi 4.
lesson-magic-2-3 = 3 + 4 is 7. Step inside.
lesson-magic-2-3-keys = Press ← twice, then Enter.
lesson-magic-moral = Magic is strong and slow, and every 1 that a mage rolls costs psi or blood.

    The default rules, combined, are the first four lessons with this magic added, and with the tricks of the next.
lesson-tells = Reading the enemy
lesson-tells-intro = Beasts and brutes have a tell: you see their first order before you give yours. It shows beside them on the map, and in the list.

    Under the default rules every habit has an answer. You are Walter, and this ogre hides nothing.
lesson-tells-1-1 = [ ] means that he will defend. A feint draws a guard aside: feint, then attack.
lesson-tells-1-1-keys = Press { $ability } and { $feint }, then { $attack }, then Enter.
lesson-tells-2-1 = The arrow is an attack on you. A counter punishes one who only attacks: counter, then defend.
lesson-tells-2-1-keys = Press { $ability } and { $counter }, then { $defend }, then Enter.
lesson-tells-3-1 = * is a great blow. It takes this round to wind up, so attack twice.
lesson-tells-3-1-keys = Press { $attack } twice, then Enter.
lesson-tells-4-1 = It lands on the cell marked ! as this round ends. He is too busy for a free attack: step north, then attack.
lesson-tells-4-1-keys = Press ↑ and Enter, then { $attack }, then Enter.
lesson-tells-moral = A feint beats a guard, a counter beats all-out attack, and all-out attack beats a feint. A tell shows only the first order, so the second is still a guess.

    Foes with no tell have habits. { $look } shows what you have seen one do, and { $ability } weighs your answers. That is all: try a quick fight, or the Road.

## Hints, each given once
lesson-hint-charge = Tip: closing in and attacking in one round is a charge, for extra damage.
lesson-hint-guard = Tip: { $defend } spends an action on a guard, which spares your armour and your HP.
lesson-hint-stance = Tip: you defend by yourself, with your best dice; { $orders } changes the defence.
lesson-hint-bandage = Tip: you have a bandage, under { $gear }. Ordered first, it comes before blows.
lesson-hint-bleeding = Tip: bleeding goes on until it is bandaged, under { $gear }.
lesson-hint-flee = Tip: you can flee, under { $orders }, if there is an open edge or a way out.
lesson-hint-look = Tip: { $look } looks at any fighter, and Enter there opens their sheet.
lesson-hint-again = Tip: Enter with no orders given repeats last round's attacks, or else defends.
lesson-hint-rule = Tip: { $log } opens the whole log, where each line leads to its rule.
lesson-hint-roll = Tip: { $roll } rolls first, and lets you choose what the roll is for.
lesson-hint-marked = Tip: a great blow will land on the cells marked !. Step off them, or break it with a stun or a push.
lesson-hint-ability = Tip: { $ability } weighs your abilities against a plain attack, and a digit orders one.
lesson-hint-tell = Tip: a sign beside a foe is its first order: an arrow attacks, [ ] defends.
