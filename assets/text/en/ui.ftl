ui-too-small = Landsknecht needs { $width }×{ $height } characters. Please enlarge the window.
ui-nothing = Nothing here
ui-more = { $key }: read the rest
ui-scroll = more below
ui-on = on
ui-off = off
