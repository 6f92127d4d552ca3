ui-too-small = Landsknecht needs { $width }×{ $height } characters. Please enlarge the window.
ui-nothing = Nothing here
ui-more = { $key }: read the rest
ui-scroll = more below
ui-on = on
ui-off = off
ui-layout = “{ $letter }” is no key of the game's. Switch the keyboard to a Latin or Russian layout, or play with --ui window, where any layout works.
