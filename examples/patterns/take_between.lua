-- AtCoder ABC297 G: take from l to r stones.
-- grundy pattern --rules take_between.lua 'nim_value(take_between(n, l, r))' n=0..60 l=1..6 r=1..8
impartial("take_between", function(move, n, l, r)
  for k = l, math.min(r, n) do move(n - k, l, r) end
end)
