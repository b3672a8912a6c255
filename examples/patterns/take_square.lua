-- Project Euler 310: take a square number of stones. No formula is known.
-- grundy pattern --rules take_square.lua 'outcome(take_square(n))' n=0..600
impartial("take_square", function(move, n)
  for k = 1, isqrt(n) do move(n - k * k) end
end)
