-- Project Euler 260: take equally from one, two or all three heaps. No formula is known.
-- grundy pattern --rules three_heaps.lua 'outcome(three_heaps(a, b, c))' a=0..30 b=0..30 c=0..30
impartial("three_heaps", function(move, a, b, c)
  for heaps = 1, 7 do
    local x, y, z = heaps & 1, heaps >> 1 & 1, heaps >> 2
    local k = 1
    while k * x <= a and k * y <= b and k * z <= c do
      move(a - k * x, b - k * y, c - k * z)
      k = k + 1
    end
  end
end)
