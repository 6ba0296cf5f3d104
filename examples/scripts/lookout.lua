-- The board: buy if I could still pay any rent that my next roll may bring.
for die = 1, 6 do
  local ahead = squares[(square + die - 1) % #squares + 1]
  if ahead.owner and ahead.owner ~= me and ahead.rent > left then
    return false
  end
end
return true
