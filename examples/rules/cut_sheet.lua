-- POJ 2311: cut a sheet along a grid line; whoever makes a 1x1 piece wins at once.
-- grundy solve --rules cut_sheet.lua 'cut_sheet(4, 2)'
impartial("cut_sheet", function(move, w, h)
  if w == 1 and h == 1 then return "loss" end
  for k = 1, w // 2 do move.sum({k, h}, {w - k, h}) end
  for k = 1, h // 2 do move.sum({w, k}, {w, h - k}) end
end)
