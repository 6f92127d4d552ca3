toml-backslash = Line { $line } ({ $text }): between double quotes, \ starts an escape code. Write / in a path, or put the text in single quotes: 'C:\folder\file.toml'.
toml-backslash-path = In this path a \ and the letter after it were read as an escape code. Write / in its place, or put the path in single quotes: 'C:\folder\file.toml'.
toml-list-of-tables = Line { $line }: [{ $word }] is written twice. Give each one double brackets: [[{ $word }]].
toml-table-twice = Line { $line }: the table [{ $word }] is written twice. Move its keys under the first one, or give this one another name.
toml-table-clash = Line { $line } ({ $text }): { $word } is already given above in another form. Write it one way throughout: as a key, in single brackets or in double ones.
toml-key-twice = Line { $line }: { $word } is given twice in one table. Remove one, or add the heading that is missing between them, such as [[fighter]].
toml-comment = Line { $line } ({ $text }): a comment starts with #, and a line needs no sign at its end.
toml-json = Line { $line }: this looks like JSON. A TOML file has lines such as hp = 100, with no braces around them.
toml-minus = Line { $line } ({ $text }): the number has a dash for its minus. Type a hyphen (-).
toml-open-quote = Line { $line } ({ $text }): a quote is opened and not closed. Close it on the same line; a text of several lines goes between """ and """.
toml-open-text = Line { $line } ({ $text }): the text that begins here never ends. Close it with { $word }.
toml-unseen = Line { $line } has an invisible character, { $code }. Delete it, or retype the line.
toml-colon = Line { $line } ({ $text }): a key and its value are joined by =, not by a colon. Write { $word } = …
toml-key = Line { $line } ({ $text }): a name with spaces or letters other than A–Z needs quotes. Write "{ $word }".
toml-heading = Line { $line } ({ $text }): a heading is a name in matching brackets, alone on its line, such as [house] or [[fighter]].
toml-braces = Line { $line } ({ $text }): braces must close on the line where they open, with no comma before the closing one.
toml-no-value = Line { $line } ({ $text }): there is no value after =. Write one, or remove the key.
toml-boolean = Line { $line } ({ $text }): a switch is true or false, in small letters. If { $word } is a text, put it in quotes.
toml-list = Line { $line } ({ $text }): several values go in square brackets, as in [1, 2] or ["sword", "dagger"].
toml-open-list = Line { $line } ({ $text }): a list that is opened here or just above is not closed. Add its ].
toml-number = Line { $line } ({ $text }): write a number as 7, 1000 or 0.5, with no spaces, % or zeros in front, and a point for a fraction. A pair of numbers is [1, 2].
toml-last-comma = Line { $line } ({ $text }): remove the comma at the end.
toml-one-a-line = Line { $line } ({ $text }): put each key on a line of its own.
toml-comma = Line { $line } ({ $text }): a comma is missing between two items, here or at the end of the line above.
toml-inner-quote = Line { $line } ({ $text }): a quote inside the text ends it early. Put the text in the other kind of quotes: 'Karl "the Bold"' or "D'Arvo".
toml-text = Line { $line } ({ $text }): text and dice need quotes. Write "{ $word }".
toml-stray-bracket = Line { $line } ({ $text }): a bracket is closed that was never opened. Remove it, or add its pair.
toml-no-key = Line { $line } ({ $text }) is neither key = value nor a [heading]. If it is a note, start it with #; a map or orders go between """ and """.
