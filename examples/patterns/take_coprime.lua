-- Project Euler 560: take a number of stones that is coprime to the heap.
-- grundy pattern --rules take_coprime.lua 'nim_value(take_coprime(n))' n=1..200
impartial("take_coprime", function(move, n)
  for k = 1, n do
    if gcd(k, n) == 1 then move(n - k) end
  end
end)
