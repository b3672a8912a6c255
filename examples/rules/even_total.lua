-- Codeforces 1738C: take numbers in turn; the first player wants her total to be even.
-- grundy eval --rules even_total.lua 'outcome(even_total(3, 2, 0), "left")'
partizan("even_total", function(move, player, odd, even, total)
  if odd + even == 0 then return (total == 0) == (player == "left") and "win" or "loss" end
  if odd > 0 then move(odd - 1, even, player == "left" and 1 - total or total) end
  if even > 0 then move(odd, even - 1, total) end
end)
