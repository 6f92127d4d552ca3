tune-answer = Answer: { $key } = { $value }. { $side } wins { $wins } there; the aim was { $target }.
tune-ai = AI
tune-value = Value
tune-within = Could be
tune-fled = Fled, per fight
tune-out-of-reach = Under { $ai }, no value here comes to { $wins }: this is only the nearest.
tune-ai-matters = The answer depends on who leads. An AI that lets cowards flee gives up fights that berserk plays to the end.
tune-bad-wins = Write a share of wins from 1% to 99%, as in 75% or 0.75.
