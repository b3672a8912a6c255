-- POJ 2348: take a multiple of the smaller number from the larger; making 0 wins.
-- grundy pattern --rules take_multiple.lua 'outcome(take_multiple(a, b))' a=1..40 b=1..40
impartial("take_multiple", function(move, a, b)
  if a > b then a, b = b, a end
  if a == 0 then return end
  for rest = b - a, 0, -a do move(a, rest) end
end)
