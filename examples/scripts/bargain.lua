-- The offer and my own money: buy what pays for itself in three visits, and keep a little.
-- In the first rounds, take a chance on the rest too.
if left < 40 then
  return false
end
return price <= 3 * rent or (round <= 3 and coin(50))
