### Mafia told as Werewolf. Only the entries that differ are here.

-mafia = los lobos
-guilty = un lobo
-bystanders = los aldeanos
-detective = una vidente
-mafia_mark = 🐺

game-mafia = Hombres Lobo
team-mafia = manada
    .gender = feminine

role-bystander = aldeano
    .also = aldeanos, aldeana, aldeanas
role-detective = vidente
    .gender = feminine
    .also = videntes, adivina, adivino
role-miller = licántropo
    .also = licántropos, licántropa
role-gunsmith = herrero
    .also = herreros, herrera
role-day_vigilante = tirador
    .also = tiradores, tiradora
role-bus_driver = cochero
    .also = cocheros, cochera
role-mafioso = hombre lobo
    .also = hombres lobo, hombres lobos, mujer lobo, lobo, lobos, loba, lobas
role-godfather = lobo alfa
    .also = lobos alfa, loba alfa, alfa
role-framer = lobo embaucador
    .also = lobos embaucadores, loba embaucadora, embaucador
role-strongman = lobo feroz
    .also = lobos feroces, loba feroz
role-ninja = lobo sombrío
    .also = lobos sombríos, loba sombría
role-janitor = lobo voraz
    .also = lobos voraces, loba voraz
role-traitor = esbirro
    .also = esbirros, secuaz, secuaces
role-jester = curtidor
    .also = curtidores, curtidora

# An oracle is told "oráculo", "hipnotizador" or "vecino" of either side, so those three names show no side.
role-role_cop = oráculo
    .also = oráculos
role-mafia_role_cop = lobo oráculo
    .also = lobos oráculo, loba oráculo
role-roleblocker = hipnotizador
    .also = hipnotizadores, hipnotizadora
role-town_roleblocker = hipnotizador de la aldea
    .also = hipnotizadores de la aldea, hipnotizadora de la aldea, hipnotizador del pueblo
role-mafia_neighbour = lobo vecino
    .also = lobos vecinos, loba vecina, vecino lobo

pitch-mafia = Algunos jugadores son, en secreto, <b>hombres lobo</b>. Cada noche devoran a alguien. Cada día todos debaten y votan para expulsar a un jugador. Los aldeanos ganan si acaban con los lobos; los lobos ganan cuando son la mitad de la mesa.
trait-unknown_to_mafia = Conoces a los lobos, pero ellos no te conocen y podrían matarte.
trait-apart_from_mafia = Conoces a los lobos y ellos te conocen, pero no hablas con ellos.
ability-find_gun = De noche, averigua si un jugador tiene un arma. La tienen casi todos los lobos, y también videntes, oráculos, justicieros y cazadores.
task-night = Sale la luna y los lobos eligen a su presa.
event-out_night = 💀 <b>{ $player }</b> no llegó a ver el amanecer.
event-quiet_night = La aldea despierta y no falta nadie.
event-deceivers_mafia =
    { $count ->
        [one] un lobo
       *[other] { $count } lobos
    }
end-mafia = { -mafia_mark } Ganan los lobos
