table-name = Name
table-side = Side
table-at = At
table-hp = HP
table-body = Body
table-helmet = Helm
table-weapon = In hand
table-state = State
