show-keys = Как в файле правил:
show-unknown = В правилах { $rules } нет записи «{ $word }».
show-ambiguous = «{ $word }» может означать: { $known }.
show-namesakes = С тем же идентификатором: { $known }.
show-habit = Привычка: { $what }
