save-damaged = The file is damaged ({ $reason }), and has been left as it is.{ $has_backup ->
        [0] {""}
       *[other] {" "}Its previous good copy is beside it: { $backup }
    }
save-damaged-title = A damaged save
save-use-backup = Open the previous good copy
save-not-now = Leave it
save-not-a-fight = This is a campaign, not a single fight. Open it from the title menu.
save-not-a-table = This is not a referee's table.
save-moved = The file was changed by somebody else or is a backup, so this game now lives in { $path }
save-differs = { $file }: round { $n } is the first that differs: { $what ->
        [start] it doesn't start as the last one ended
        [orders] its orders can't be carried out
        [events] other things happen in it
       *[state] it ends in another state
    }.
save-verified = { $file }: { $n } { $n ->
        [one] round plays
       *[other] rounds play
    } out as recorded.
save-as = Save under a name
save-about-as = A named save is never overwritten. A name that ends in .json is taken as a path.
save-about-leave = The game is saved; Continue on the title menu brings you back.
save-saved = Saved to { $path }
save-shelf-fight = Saved games
save-shelf-replay = Replays
save-about-fight = Unfinished fights and campaigns, and your named saves.
save-about-replay = Step through a finished fight, and take over from any round.
save-by-path = Open a file
save-about-by-path = The path of a save, a replay or a referee's table.
save-kind-fight = { $named ->
        [0] A fight, saved as it was played.
       *[other] A named save.
    }
save-kind-replay = A recorded fight.
save-kind-table = A referee's table.
save-kind-campaign = A campaign.
save-open = Open
save-delete = Delete
save-delete-really = Delete it for good
save-jump = Go to a round, from 0 to { $n }
save-replay-at = Replay: { $n ->
        [0] the start
       *[other] round { $n }
    } of { $of }
save-take-over = Take over from round { $n }
save-over = The fight is over by now. Step back a round to take over.
save-older = Older…
save-unsaved = The game is not saved
save-leave-anyway = Leave all the same
save-checked = { $file }: a sound save.
save-retry = Try to save again
save-stay = Stay in the game
save-reason-value = a wrong or missing value at { $place }
save-reason-cut = it is cut short, or is not JSON
save-reason-odd = its parts don't fit together
