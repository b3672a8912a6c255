-- POJ 2505: starting from 1, multiply by 2 to 9; whoever reaches n wins.
-- grundy pattern --rules multiply.lua 'outcome(multiply(1, n))' n=2..500
impartial("multiply", function(move, product, n)
  if product >= n then return end
  for k = 2, 9 do move(product * k, n) end
end)
