-- POJ 1067, Wythoff's game: take from one heap, or equally from both.
-- grundy pattern --rules queen.lua 'outcome(queen(a, b))' a=0..40 b=0..40
impartial("queen", function(move, a, b)
  for k = 1, a do move(a - k, b) end
  for k = 1, b do move(a, b - k) end
  for k = 1, math.min(a, b) do move(a - k, b - k) end
end)
