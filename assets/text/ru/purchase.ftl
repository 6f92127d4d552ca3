purchase-sold = { $name }: { $gold } зол.; можно купить.
purchase-refused = { $name }: { $gold } зол.; купить нельзя.
purchase-foe = { $name }: враг, по каталогу { $gold } зол.
purchase-over-budget = Это на { $over } больше бюджета ({ $budget }).
purchase-too-much = { $word } = { $found }, а оружейная даёт не больше { $most }.
purchase-key = «{ $word }» в оружейной не продаётся.
purchase-entry = В таком виде не продаётся: { $item }.
purchase-changed-foe = { $name }: враг; по каталогу { $gold } зол. без учёта изменений.
