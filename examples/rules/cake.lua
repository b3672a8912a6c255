-- HDU 3544: Left cuts a piece of cake one way and Right the other, along grid lines.
-- grundy solve --rules cake.lua 'cake(8, 3)'
partizan("cake", function(move, player, w, h)
  if player == "left" then
    for k = 1, w // 2 do move.sum({k, h}, {w - k, h}) end
  else
    for k = 1, h // 2 do move.sum({w, k}, {w, h - k}) end
  end
end)
