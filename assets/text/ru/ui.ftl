ui-too-small = Нужно окно не меньше { $width }×{ $height } знаков. Увеличьте его, пожалуйста.
ui-nothing = Здесь ничего нет
ui-more = { $key }: читать дальше
ui-scroll = ниже есть ещё
ui-on = вкл.
ui-off = выкл.
