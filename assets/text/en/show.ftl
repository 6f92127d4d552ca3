show-keys = As in a rules file:
show-unknown = The { $rules } rules have no entry “{ $word }”.
show-ambiguous = “{ $word }” could be any of: { $known }.
show-namesakes = With the same id: { $known }.
show-habit = Habit: { $what }
