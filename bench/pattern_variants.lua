-- Games for bench/patterns.py, of the same kinds as examples/patterns but not used in tuning the
-- pattern finder. Each comment is a question to ask of the game below it.

-- grundy pattern --rules pattern_variants.lua 'nim_value(cover(n, 3))' n=0..200
-- grundy pattern --rules pattern_variants.lua 'outcome(cover(n, 2))' n=0..200
impartial("cover", function(move, n, width)
  for left = 0, (n - width) // 2 do move.sum({left, width}, {n - width - left, width}) end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(take_or_three(n))' n=0..60
impartial("take_or_three", function(move, n)
  for k = 0, n - 1 do move(k) end
  for a = 1, n // 3 do
    for b = a, (n - a) // 2 do move.sum({a}, {b}, {n - a - b}) end
  end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(all_but(n, [2, 5, 9]))' n=0..200
-- grundy pattern --rules pattern_variants.lua 'nim_value(all_but(n, [k]))' n=0..60 k=1..8
impartial("all_but", function(move, n, banned)
  local is_banned = {}
  for _, k in ipairs(banned) do is_banned[k] = true end
  for k = 1, n do
    if not is_banned[k] then move(n - k, banned) end
  end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(amounts(n, [2, 5, 7]))' n=0..200
-- grundy pattern --rules pattern_variants.lua 'misere_outcome(amounts(n, [1, 2, k]))' n=0..100 k=3..20
-- grundy pattern --rules pattern_variants.lua 'outcome(amounts(n, [1, 2, 3, k]))' n=0..100 k=4..24
-- grundy pattern --rules pattern_variants.lua 'nim_value(amounts(n, [k, k + k, k + k + k]))' n=0..100 k=1..8
-- grundy pattern --rules pattern_variants.lua 'outcome(amounts(n, [2, k]))' n=0..100 k=3..20
impartial("amounts", function(move, n, list)
  for _, k in ipairs(list) do
    if k <= n then move(n - k, list) end
  end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(at_least(n, k))' n=0..60 k=1..8
impartial("at_least", function(move, n, k)
  for take = k, n do move(n - take, k) end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(under_half(n))' n=1..200
impartial("under_half", function(move, n)
  for k = 1, (n - 1) // 2 do move(n - k) end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(up_to_part(n, 1, 4))' n=1..200
-- grundy pattern --rules pattern_variants.lua 'nim_value(up_to_part(n, 2, 3))' n=1..200
impartial("up_to_part", function(move, n, top, bottom)
  for k = 1, n * top // bottom do move(n - k, top, bottom) end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(one_or_divide(n, 3))' n=0..200
-- grundy pattern --rules pattern_variants.lua 'outcome(one_or_divide(n, 2))' n=0..200
impartial("one_or_divide", function(move, n, k)
  if n > 0 then move(n - 1, k); move(n // k, k) end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(proper_divisor(n))' n=1..200
impartial("proper_divisor", function(move, n)
  for _, d in ipairs(divisors(n)) do
    if d < n then move(n - d) end
  end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(to_divisor(n))' n=1..200
-- grundy pattern --rules pattern_variants.lua 'misere_outcome(to_divisor(n))' n=1..200
impartial("to_divisor", function(move, n)
  for _, d in ipairs(divisors(n)) do
    if d < n then move(d) end
  end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(drop_prime(n))' n=1..200
impartial("drop_prime", function(move, n)
  for _, p in ipairs(divisors(n)) do
    if is_prime(p) then
      local rest = n
      while rest % p == 0 do rest = rest // p end
      move(rest)
    end
  end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(scale_up(1, n, 3, 7))' n=2..500
-- grundy pattern --rules pattern_variants.lua 'misere_outcome(scale_up(1, n, 2, 4))' n=2..500
impartial("scale_up", function(move, product, n, least, most)
  if product >= n then return end
  for k = least, most do move(product * k, n, least, most) end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(discard_from_zero(a, b))' a=0..30 b=0..30
impartial("discard_from_zero", function(move, a, b)
  for k = 0, a - 1 do move(k, a - 1 - k) end
  for k = 0, b - 1 do move(k, b - 1 - k) end
end)

-- grundy pattern --rules pattern_variants.lua 'nim_value(rook(a, b, 3))' a=0..30 b=0..30
impartial("rook", function(move, a, b, step)
  for rest = a - step, 0, -1 do move(rest, b, step) end
  for rest = 0, b - 1 do move(a, rest, step) end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(wide_queen(a, b, 4))' a=0..40 b=0..40
impartial("wide_queen", function(move, a, b, width)
  for k = 1, a do move(a - k, b, width) end
  for k = 1, b do move(a, b - k, width) end
  for k = 1, a do
    for l = math.max(1, k - width + 1), math.min(b, k + width - 1) do move(a - k, b - l, width) end
  end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(short_queen(a, b, 3))' a=0..40 b=0..40
impartial("short_queen", function(move, a, b, most)
  for k = 1, math.min(a, most) do move(a - k, b, most) end
  for k = 1, math.min(b, most) do move(a, b - k, most) end
  for k = 1, math.min(a, b, most) do move(a - k, b - k, most) end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(leaning_queen(a, b))' a=0..40 b=0..40
impartial("leaning_queen", function(move, a, b)
  for k = 1, a do move(a - k, b) end
  for k = 1, b do move(a, b - k) end
  for k = 1, math.min(a, b) do move(a - k, b - k) end
  for k = 1, math.min(a, b - 1) do move(a - k, b - k - 1) end
end)

-- grundy pattern --rules pattern_variants.lua 'misere_outcome(multiples(a, b, 1))' a=1..40 b=1..40
-- grundy pattern --rules pattern_variants.lua 'outcome(multiples(a, b, 2))' a=1..40 b=1..40
impartial("multiples", function(move, a, b, step)
  if a > b then a, b = b, a end
  if a == 0 then return end
  for rest = b - step * a, 0, -step * a do move(a, rest, step) end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(after(n, n - 1, 1, 0))' n=2..150
-- grundy pattern --rules pattern_variants.lua 'outcome(after(n, n - 1, 2, 1))' n=2..150
-- grundy pattern --rules pattern_variants.lua 'misere_outcome(after(n, n - 1, 2, 0))' n=2..150
impartial("after", function(move, n, most, factor, extra)
  for k = 1, math.min(n, most) do move(n - k, math.min(factor * k + extra, n - k), factor, extra) end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(stairs(a, b, c, d))' a=0..5 b=0..5 c=0..5 d=0..5
-- grundy pattern --rules pattern_variants.lua 'nim_value(stairs(a, b, c, 0))' a=0..9 b=0..9 c=0..9
impartial("stairs", function(move, a, b, c, d)
  for k = 1, math.min(a, 2) do move(a - k, b, c, d) end
  for k = 1, math.min(b, 2) do move(a + k, b - k, c, d) end
  for k = 1, math.min(c, 2) do move(a, b + k, c - k, d) end
  for k = 1, math.min(d, 2) do move(a, b, c + k, d - k) end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(keep_one(a, b, c))' a=1..10 b=1..10 c=1..10
-- grundy pattern --rules pattern_variants.lua 'misere_outcome(keep_one(a, b, c))' a=1..10 b=1..10 c=1..10
impartial("keep_one", function(move, a, b, c)
  for rest = 1, a - 1 do move(rest, b, c) end
  for rest = 1, b - 1 do move(a, rest, c) end
  for rest = 1, c - 1 do move(a, b, rest) end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(largest(a, b, c, d))' a=0..6 b=0..6 c=0..6 d=0..6
impartial("largest", function(move, ...)
  local heaps = sorted({...})
  for rest = 0, heaps[4] - 1 do move(heaps[1], heaps[2], heaps[3], rest) end
end)

-- grundy pattern --rules pattern_variants.lua 'outcome(half_of_them(a, b, c, d))' a=1..5 b=1..5 c=1..5 d=1..5
impartial("half_of_them", function(move, ...)
  local h = sorted({...})
  for i = 1, 3 do
    for j = i + 1, 4 do
      for x = 0, h[i] - 1 do
        for y = 0, h[j] - 1 do
          local next = {table.unpack(h)}
          next[i], next[j] = x, y
          move(table.unpack(sorted(next)))
        end
      end
    end
  end
end)
