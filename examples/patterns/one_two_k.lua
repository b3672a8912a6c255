-- Codeforces 1194D: take 1, 2 or k stones.
-- grundy pattern --rules one_two_k.lua 'outcome(one_two_k(n, k))' n=0..100 k=3..20
impartial("one_two_k", function(move, n, k)
  for _, take in ipairs({1, 2, k}) do
    if take <= n then move(n - take, k) end
  end
end)
