-- POJ 1740: take from a pile, then spread any of its rest over the piles that are not empty.
-- grundy pattern --rules take_and_spread.lua 'outcome(take_and_spread([a, b, c, d]))' a=0..5 b=0..5 c=0..5 d=0..5
impartial("take_and_spread", function(move, piles)
  -- Hands out up to `stones` to the piles from j on; pile `from` may keep some too.
  local function spread(from, j, stones)
    if j > #piles then return move(sorted(piles)) end
    local size = piles[j]
    for given = 0, (size > 0 or j == from) and stones or 0 do
      piles[j] = size + given
      spread(from, j + 1, stones - given)
    end
    piles[j] = size
  end
  for i, size in ipairs(piles) do
    piles[i] = 0
    if size > 0 then spread(i, 1, size - 1) end
    piles[i] = size
  end
end)
