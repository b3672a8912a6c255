-- Codeforces 1537D: take a divisor of n other than 1 and n.
-- grundy pattern --rules take_divisor.lua 'outcome(take_divisor(n))' n=1..200
impartial("take_divisor", function(move, n)
  for _, d in ipairs(divisors(n)) do
    if d ~= 1 and d ~= n then move(n - d) end
  end
end)
