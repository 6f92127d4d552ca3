text-menu = Type a number. “?2” describes a line, “-2” steps a value back, “back” goes back.
text-no-choice = Type a number from 1 to { $most }, or “back”.
text-continue = Press Enter to go on.
text-line = Type it, or “back”.
text-lines = Type the lines, and an empty one to end.
text-replay = Enter shows the next round, and a number that round. “play” takes over from here; “back” goes back.
text-saved = The game is saved. Choose Continue to come back to it.
text-at = at { $x } { $y }
text-bearing = at { $x } { $y }, { $n } { $way }
text-ground = The field is { $width } by { $height }. A cell is x, counted east from 0, then y, counted south. All is open ground but:
text-in-reach = In reach: { $names }.
text-none-in-reach = Nobody is in reach; “approach NAME” closes in.
text-in-sight = In sight, { $where }.
text-out-of-sight = Out of sight, { $where }.
text-orders = { $who }: type up to { $n } { $n ->
        [one] order
       *[other] orders
    }, with commas, or “help”.
text-turn = { $who }: { $n } { $n ->
        [one] action
       *[other] actions
    } left. Type orders, “end” or “help”.
text-assign = { $who } rolled { $roll }. Begin with defend, a move or heal; orders left: { $n }.
text-no-peril = No enemy is in reach of you this round, unless they move.
text-open-orders = Open to you now: { $orders }.
text-fight-help = Orders are typed as “attack Wolf, defend”. Questions cost nothing:
    look, look NAME, look X Y: everybody; one fighter's sheet and habits; one cell.
    where: everybody and all the ground. map: the same as a diagram.
    odds, odds NAME: your attack and abilities. odds ORDERS: what those orders risk.
    danger: where wind-ups will land, and what tells have shown.
    log: the fight so far. rule, rule WORD: the last rule used, or a search.
    menu; quit.
text-site-help = Here “where” tells the ground seen so far, and “move X Y” walks to a cell.
text-wind-up = { $who }'s { $what } lands { $n ->
        [0] as this turn ends
       *[other] after { $n } more of their turns
    } on: { $cells }.
text-wind-up-here = { $who }'s { $what } lands on this cell { $n ->
        [0] as their turn ends
       *[other] after { $n } more of their turns
    }.
text-no-wind-up = Nobody is winding up.
text-told-area = { $who } is aiming { $what } at: { $cells }.
text-told-area-here = { $who } is aiming { $what } at this cell.
text-last = Last orders: { $orders }.
text-ready = Ready, with “use”: { $names }.
