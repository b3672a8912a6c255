-- Project Euler 306: cover two adjacent free cells of a strip.
-- grundy pattern --rules cover_pairs.lua 'nim_value(cover_pairs(n))' n=0..200
impartial("cover_pairs", function(move, n)
  for left = 0, (n - 2) // 2 do move.sum({left}, {n - 2 - left}) end
end)
