-- LightOJ 1296: take from one stone up to half the heap.
-- grundy pattern --rules up_to_half.lua 'nim_value(up_to_half(n))' n=1..200
impartial("up_to_half", function(move, n)
  for k = 1, n // 2 do move(n - k) end
end)
