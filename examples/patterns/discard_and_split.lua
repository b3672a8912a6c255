-- Luogu P2148: of two heaps, discard one and split the other in two.
-- grundy pattern --rules discard_and_split.lua 'nim_value(discard_and_split(a, b))' a=1..30 b=1..30
impartial("discard_and_split", function(move, a, b)
  for k = 1, a // 2 do move(k, a - k) end
  for k = 1, b // 2 do move(k, b - k) end
end)
