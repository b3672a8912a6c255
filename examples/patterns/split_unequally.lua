-- CSES 2207, Grundy's game: split a heap into two unequal ones. No formula is known.
-- grundy pattern --rules split_unequally.lua 'nim_value(split_unequally(n))' n=1..2000
impartial("split_unequally", function(move, n)
  for k = 1, (n - 1) // 2 do move.sum({k}, {n - k}) end
end)
