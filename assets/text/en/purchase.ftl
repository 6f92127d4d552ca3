purchase-sold = { $name }: { $gold } gold; can be bought.
purchase-refused = { $name }: { $gold } gold; can't be bought.
purchase-foe = { $name }: a foe, listed at { $gold } gold.
purchase-over-budget = That is { $over } over the budget of { $budget }.
purchase-too-much = { $word } = { $found }, and the armoury gives at most { $most }.
purchase-key = The armoury doesn't sell “{ $word }”.
purchase-entry = Not on sale as written: { $item }.
purchase-changed-foe = { $name }: a foe, listed at { $gold } gold before the changes made here.
