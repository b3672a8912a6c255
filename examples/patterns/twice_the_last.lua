-- POJ 3922 with k = 2: take up to twice the last take, and at first not the whole heap.
-- grundy pattern --rules twice_the_last.lua 'outcome(twice_the_last(n, n - 1))' n=2..100
impartial("twice_the_last", function(move, n, most)
  for k = 1, math.min(n, most) do move(n - k, math.min(2 * k, n - k)) end
end)
