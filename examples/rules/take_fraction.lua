-- AtCoder ARC091 F: take from 1 to floor(n / k) stones.
-- grundy solve --rules take_fraction.lua 'take_fraction(12, 3)'
impartial("take_fraction", function(move, n, k)
  for take = 1, n // k do move(n - take, k) end
end)
