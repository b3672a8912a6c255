-- HDU 3032: take any number from a heap, or split it in two.
-- grundy pattern --rules take_or_split.lua 'nim_value(take_or_split(n))' n=0..100
impartial("take_or_split", function(move, n)
  for k = 0, n - 1 do move(k) end
  for k = 1, n // 2 do move.sum({k}, {n - k}) end
end)
