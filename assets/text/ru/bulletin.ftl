bulletin-marked = ! { $who }: { $what } — удар по этим клеткам в раунде { $round }
bulletin-cut = -------- 8< -------- сообщение { $n } из { $of } --------
bulletin-no-part = Последнее сообщение этого текста — номер { $n }.
bulletin-message = Сообщение { $n } из { $of }
bulletin-too-long = В одно сообщение не помещается
bulletin-picture = Карта картинкой
bulletin-written = Записано в { $path }
bulletin-not-png = Имя картинки должно оканчиваться на .png.
