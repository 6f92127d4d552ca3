table-name = Имя
table-side = Сторона
table-at = Клетка
table-hp = ХП
table-body = Доспех
table-helmet = Шлем
table-weapon = В руках
table-state = Состояние
