### Mafia told as Werewolf. Only the entries that differ are here, and no rule changes.

-mafia = Werwölfe
-to_mafia = zu den Werwölfen
-mafia_kill = den Angriff des Rudels
-guilty = ein Werwolf
-not_guilty = kein Werwolf
-bystanders = Dorfbewohner
-a_detective = eine Seherin
-mafia_mark = 🐺

game-mafia = Werwolf
team-mafia = Rudel
    .within = im Rudel
    .members = Wölfe des Rudels

role-bystander = Dorfbewohner
    .gender = masculine
    .also = Dorfbewohnerin, Dorfbewohnerinnen, Dörfler, Dorfi, Dorfis
role-detective = Seherin
    .gender = feminine
    .also = Seherinnen, Seher
role-doctor = Heiler
    .gender = masculine
    .also = Heilerin, Beschützer
role-miller = Lykanthrop
    .gender = masculine
    .also = Lykanthropen, Lykanthropin
role-gunsmith = Schmied
    .gender = masculine
    .also = Schmiede, Schmiedin
role-day_vigilante = Scharfschütze
    .gender = masculine
    .also = Scharfschützen, Scharfschützin
role-bus_driver = Kutscher
    .gender = masculine
    .also = Kutscherin
role-mafioso = Werwolf
    .gender = masculine
    .also = Werwölfe, Werwoelfe, Werwölfin, Wölfe, Woelfe
role-godfather = Alphawolf
    .gender = masculine
    .also = Alphawölfe, Leitwolf
role-framer = Trugwolf
    .gender = masculine
    .also = Trugwölfe
role-strongman = Schreckenswolf
    .gender = masculine
    .also = Schreckenswölfe
role-ninja = Schattenwolf
    .gender = masculine
    .also = Schattenwölfe
role-janitor = Hungerwolf
    .gender = masculine
    .also = Hungerwölfe
role-traitor = Günstling
    .gender = masculine
    .also = Günstlinge, Lakai
role-jester = Gerber
    .gender = masculine
    .also = Gerberin

# An oracle is told "Orakel", "Hypnotiseur" or "Nachbar" of either side, so those three names show no side.
role-role_cop = Orakel
    .gender = neuter
role-mafia_role_cop = Wolfsorakel
    .gender = neuter
role-roleblocker = Hypnotiseur
    .gender = masculine
    .also = Hypnotiseure, Hypnotiseurin
role-town_roleblocker = Dorfhypnotiseur
    .gender = masculine
    .also = Dorfhypnotiseure, Dorf-Hypnotiseur
role-mafia_neighbour = Wolfsnachbar
    .gender = masculine
    .also = Wolfsnachbarn

pitch-mafia = Einige von euch sind heimlich <b>Werwölfe</b>. Jede Nacht reißen sie jemanden. Jeden Tag diskutieren alle und wählen dann eine Person raus. Die Dorfbewohner gewinnen, wenn kein Werwolf mehr übrig ist. Die Werwölfe gewinnen, sobald sie das halbe Dorf stellen.
ability-find_gun = Nachts erfährst du, ob eine Person eine Waffe hat. Bewaffnet sind die meisten Werwölfe, aber auch Seherinnen, Orakel, Rächer und Jäger.
trait-unknown_to_mafia = Du kennst die Werwölfe, aber sie kennen dich nicht und könnten dich töten.
task-night = Der Mond steht am Himmel, und die Werwölfe suchen sich ihre Beute.
event-out_night = 💀 <b>{ $player }</b> hat den Morgen nicht mehr erlebt.
event-quiet_night = Das Dorf erwacht, und niemand fehlt.
event-deceivers_mafia =
    { $count ->
        [one] ein Werwolf
       *[other] { $count } Werwölfe
    }
end-mafia = { -mafia_mark } Die Werwölfe gewinnen
