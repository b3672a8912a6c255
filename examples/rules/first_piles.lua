-- LeetCode 1140: take and score the first x <= 2m piles; m becomes max(m, x).
-- grundy solve --rules first_piles.lua 'first_piles([2, 7, 9, 4, 4], 1, 1)'
scoring("first_piles", function(move, piles, i, m)
  local points = 0
  for x = 1, math.min(2 * m, #piles - i + 1) do
    points = points + piles[i + x - 1]
    move(points, piles, i + x, math.max(m, x))
  end
end)
