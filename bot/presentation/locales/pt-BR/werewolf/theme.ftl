### Mafia told as Werewolf. Only the entries that differ are here, and no rule changes.

-mafia = os lobisomens
-of_mafia = dos lobisomens
-guilty = lobisomem
-bystanders = aldeões
-mafia_mark = 🐺

game-mafia = Lobisomem
team-mafia = alcateia
    .among = na alcateia
    .genitive = da alcateia

role-bystander = aldeão
    .gender = masculine
    .also = aldeões, aldeãos, aldeã, aldeãs, camponês, camponeses
role-detective = vidente
    .gender = masculine
    .also = videntes
role-miller = licano
    .gender = masculine
    .also = licanos, licana
role-gunsmith = ferreiro
    .gender = masculine
    .also = ferreiros, ferreira
role-day_vigilante = atirador
    .gender = masculine
    .also = atiradores, atiradora
role-bus_driver = cocheiro
    .gender = masculine
    .also = cocheiros, cocheira
role-mafioso = lobisomem
    .gender = masculine
    .also = lobisomens, lobo, lobos, loba
role-godfather = lobo alfa
    .gender = masculine
    .also = lobos alfa, lobisomem alfa, alfa
role-framer = lobo trapaceiro
    .gender = masculine
    .also = lobos trapaceiros
role-strongman = lobo feroz
    .gender = masculine
    .also = lobos ferozes
role-ninja = lobo das sombras
    .gender = masculine
    .also = lobos das sombras
role-janitor = lobo faminto
    .gender = masculine
    .also = lobos famintos
role-traitor = lacaio
    .gender = masculine
    .also = lacaios, lacaia
role-jester = curtidor
    .gender = masculine
    .also = curtidora

# An oracle is told "oráculo", "hipnotizador" or "vizinho" of either side, so those three names show no side.
role-role_cop = oráculo
    .gender = masculine
    .also = oráculos
role-mafia_role_cop = lobo oráculo
    .gender = masculine
    .also = lobos oráculos
role-roleblocker = hipnotizador
    .gender = masculine
    .also = hipnotizadores, hipnotizadora
role-town_roleblocker = hipnotizador da aldeia
    .gender = masculine
    .also = hipnotizadores da aldeia, hipnotizadora da aldeia
role-mafia_neighbour = lobo vizinho
    .gender = masculine
    .also = lobos vizinhos

pitch-mafia = Alguns de vocês são, em segredo, <b>lobisomens</b>. Toda noite, eles eliminam alguém. Todo dia, a mesa conversa e elimina um jogador no voto. Os aldeões vencem quando não sobra nenhum lobisomem; os lobisomens vencem quando chegam à metade da mesa.
ability-find_gun = À noite, descubra se um jogador tem arma. Quase todos os lobisomens têm, assim como videntes, oráculos, vigilantes e caçadores.
trait-unknown_to_mafia = Você conhece os lobisomens, mas eles não conhecem você, e podem acabar te matando.
task-night = A lua está alta, e os lobisomens escolhem sua presa.
event-out_night = 💀 <b>{ $player }</b> não viveu para ver o amanhecer.
event-quiet_night = A aldeia acorda, e não falta ninguém.
event-deceivers_mafia =
    { $count ->
        [1] um lobisomem
       *[other] { $count } lobisomens
    }
