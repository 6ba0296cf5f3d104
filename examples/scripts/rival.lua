-- The other players: catch up with whoever owns most, and otherwise wait for a high rent.
for seat, player in ipairs(players) do
  if seat ~= me and not player.out and player.owns > players[me].owns then
    return true
  end
end
return rent > 50
