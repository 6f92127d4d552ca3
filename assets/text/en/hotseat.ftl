hotseat-player-side = { $name } ({ $side })
hotseat-name = Player { $n }'s name
hotseat-about-name = For the handover screens and the score.
hotseat-too-many = There are only { $most } sides to name players for.
hotseat-regroup = New companies, same score
hotseat-about-regroup = Both pick again in secret, and may change the field and the rules.
hotseat-reloaded = This fight was reloaded from a save of round { $round }, after round { $seen } had been revealed. Its dice fall the same way again.
