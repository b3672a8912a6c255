-- Codeforces 603C: take one stone, or turn a heap of 2x into k heaps of x.
-- grundy pattern --rules halve_into_k.lua 'nim_value(halve_into_k(n, k))' n=0..200 k=3
impartial("halve_into_k", function(move, n, k)
  if n == 0 then return end
  move(n - 1, k)
  if n % 2 == 0 then
    local heaps = {}
    for i = 1, k do heaps[i] = {n // 2, k} end
    move.sum(table.unpack(heaps))
  end
end)
