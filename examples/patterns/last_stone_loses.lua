-- POJ 3480: Nim, in which whoever takes the last stone loses.
-- grundy pattern --rules last_stone_loses.lua 'misere_outcome(heaps([a, b, c]))' a=0..9 b=0..9 c=0..9
impartial("heaps", function(move, heaps)
  for i, size in ipairs(heaps) do
    for rest = 0, size - 1 do
      heaps[i] = rest
      move(sorted(heaps))
    end
    heaps[i] = size
  end
end)
