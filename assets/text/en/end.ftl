end-title = { $title } · { $n } { $n ->
        [one] round
       *[other] rounds
    } · seed { $seed }
end-stands = { $who } stands, with { $hp } of { $most } HP.
end-fell = { $who } fell in round { $round }: { $cause }.
end-fled = { $who } fled in round { $round }.
end-player = Player { $n }
end-computer = Computer
end-score = Score: { $score }{ $draws ->
        [0] {""}
       *[other] ; drawn: { $draws }
    }
end-again = Rematch
end-swap = Rematch with sides swapped
end-log = Read the whole fight
end-done = Done
end-resume = Back to the fight
end-leave = Leave the fight
end-you = You
end-replay = Watch the replay
