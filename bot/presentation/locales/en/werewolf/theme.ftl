### Mafia told as Werewolf. Only the entries that differ are here, and no rule changes.

-mafia = werewolves
-guilty = a werewolf
-bystanders = villagers
-gun = weapon
-mafia_mark = 🐺

game-mafia = Werewolf
team-mafia = pack

role-bystander = villager
role-detective = seer
role-miller = lycan
role-gunsmith = blacksmith
role-day_vigilante = marksman
role-bus_driver = coachman
role-mafioso = werewolf
role-godfather = alpha wolf
role-framer = trickster wolf
role-strongman = dire wolf
role-ninja = shadow wolf
role-janitor = ravenous wolf
role-traitor = minion
role-jester = tanner

# An oracle is told "oracle", "hypnotist" or "neighbour" of either side, so those three names show no side.
role-role_cop = oracle
role-mafia_role_cop = wolf oracle
role-roleblocker = hypnotist
role-town_roleblocker = village hypnotist
role-mafia_neighbour = wolf neighbour

ability-find_gun = At night, learn whether one player has a weapon. Most werewolves do, and so do seers, oracles, vigilantes and hunters.
task-night = The moon is up, and the werewolves are choosing their prey.
event-out_night = 💀 <b>{ $player }</b> did not live to see the dawn.
event-quiet_night = The village wakes, and nobody is missing.
event-deceivers_mafia =
    { $count ->
        [one] one werewolf
       *[other] { $count } werewolves
    }
