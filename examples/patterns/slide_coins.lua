-- POJ 1704: slide a coin left along a strip, without jumping. Cells count from 1.
-- grundy pattern --rules slide_coins.lua 'outcome(slide_coins([a, b, c, d]))' a=1..5 b=6..10 c=11..15 d=16..20
impartial("slide_coins", function(move, coins)
  for i, cell in ipairs(coins) do
    for to = (coins[i - 1] or 0) + 1, cell - 1 do
      coins[i] = to
      move(coins)
    end
    coins[i] = cell
  end
end)
