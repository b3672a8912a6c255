-- Codeforces 786A: a token circles n cells, each player with his own steps; landing on 1 wins.
-- grundy solve --rules circle.lua 'circle(5, [2, 3], [1, 2, 3], 2)'
partizan("circle", function(move, player, n, left_steps, right_steps, cell)
  if cell == 1 then return end
  for _, step in ipairs(player == "left" and left_steps or right_steps) do
    move(n, left_steps, right_steps, (cell - 1 + step) % n + 1)
  end
end)
