### What the games' rules have to say. Neutral Spanish, with "tú".
### A player's name has no gender, so no adjective or participle may agree with one.

with_article =
    { $role_key ->
        [role-pirate] el { $role }
        [role-cupid] { $role }
       *[other]
            { $role_gender ->
                [feminine] una { $role }
               *[other] un { $role }
            }
    }

# What a theme renames. -guilty follows "ser" or "parecer".
-mafia = la mafia
-guilty = de la mafia
-bystanders = los ciudadanos
-detective = un detective
-mafia_mark = 🔪

game-mafia = Mafia
game-pirate = Pirata
theme-none = Mafia
theme-werewolf = Hombres Lobo
game-numbered = { $game }, partida { $number }

pitch-mafia = Algunos jugadores son, en secreto, <b>la mafia</b>. Cada noche eliminan a alguien. Cada día todos debaten y votan para expulsar a un jugador. Los ciudadanos ganan si acaban con la mafia; la mafia gana cuando es la mitad de la mesa.
pitch-pirate = La aldea ha encontrado un tesoro, pero en la mesa se esconde un <b>pirata</b>. Primero se debate y luego se vota en secreto. Si los aldeanos lo atrapan, se reparten las monedas; si fallan, el pirata se las lleva todas.

setup_name-classic = Clásico
setup_name-sleuth = Sabueso
setup_name-intrigue = Intriga
setup_name-mayhem = Masacre
setup_name-chaos = Caos
setup_name-basic = Básico
setup_name-informer = Informante

setup-classic = { setup_name-classic }: solo { -mafia } y { -bystanders }
setup-sleuth = { setup_name-sleuth }: { -detective } y, en mesas grandes, un doctor
setup-intrigue = { setup_name-intrigue }: información, y roles que la falsean
setup-mayhem = { setup_name-mayhem }: un justiciero y, en mesas grandes, un asesino en serie
setup-chaos = { setup_name-chaos }: puede salir cualquier rol
setup-basic = { setup_name-basic }: atrapa al pirata
setup-informer = { setup_name-informer }: el pirata también debe desacreditar a un aldeano secreto

setting-agents = Los agentes ocupan los puestos libres
setting-hints = Se permiten pistas
setting-no_hints = Sin pistas
setting-informer = Informante: para escapar, el pirata necesita además un voto contra un aldeano secreto
setting-majority = Una mayoría termina el día al instante
setting-abstain = El voto en blanco cuenta y puede ganar
setting-hide_roles = Los roles no se revelan hasta el final
setting-wills = Se leen los testamentos
setting-tie_random = Los empates se deciden al azar
setting-tie_nobody = Si hay empate, no se expulsa a nadie
setting-tie_revote = Si hay empate, se vota de nuevo
setting-opening_none = Se empieza de noche; con menos de 7 jugadores, de día
setting-opening_day = Se empieza de día
setting-opening_night = Se empieza de noche

list_word = y

# A role without a gender is masculine.
role-bystander = ciudadano
    .also = ciudadanos, ciudadana, ciudadanas, civil, civiles, pueblerino, pueblerinos
role-detective = detective
    .also = policía, policías, poli, comisario, investigador, investigadora, investigadores
role-doctor = doctor
    .also = doctores, doctora, médico, médicos, médica, curandero, curandera
role-bodyguard = guardaespaldas
    .also = escolta, escoltas
role-vigilante = justiciero
    .also = justicieros, justiciera
role-tracker = rastreador
    .also = rastreadores, rastreadora
role-watcher = observador
    .also = observadores, observadora, vigía, vigías
role-mason = masón
    .also = masones, masona
role-miller = molinero
    .also = molineros, molinera
role-mayor = alcalde
    .also = alcaldes, alcaldesa
role-jailkeeper = carcelero
    .also = carceleros, carcelera
role-gunsmith = armero
    .also = armeros, armera
role-role_cop = espía
    .also = espías, espía del pueblo, investigador de roles
role-neighbour = vecino
    .also = vecinos, vecina, vecinas
role-innocent_child = niño inocente
    .also = niños inocentes, niña inocente, niño, niña
role-jack_of_all_trades = todoterreno
    .also = todoterrenos, comodín, multiusos
role-town_roleblocker = bloqueador del pueblo
    .also = bloqueadores del pueblo, bloqueadora del pueblo
role-hunter = cazador
    .also = cazadores, cazadora
role-cupid = Cupido
    .also = cupidos
role-lover = enamorado
    .also = enamorados, enamorada, amante, amantes
role-day_vigilante = pistolero
    .also = pistoleros, pistolera, justiciero diurno
role-bus_driver = conductor
    .also = conductores, conductora, chófer, conductor de autobús
role-mafioso = mafioso
    .also = mafiosos, mafiosa, mafiosas
role-godfather = padrino
    .also = padrinos, madrina, capo
role-roleblocker = bloqueador
    .also = bloqueadores, bloqueadora, bloqueador de la mafia
role-framer = incriminador
    .also = incriminadores, incriminadora
role-strongman = matón
    .also = matones, matona, sicario, sicarios
role-ninja = ninja
role-janitor = limpiador
    .also = limpiadores, limpiadora, conserje
role-mafia_role_cop = espía de la mafia
    .also = espías de la mafia, espía mafioso, consejero
role-mafia_neighbour = vecino mafioso
    .also = vecinos mafiosos, vecina mafiosa, vecino de la mafia
role-traitor = traidor
    .also = traidores, traidora
role-jester = bufón
    .also = bufones, bufona
role-serial_killer = asesino en serie
    .also = asesinos en serie, asesina en serie, asesino serial
role-survivor = superviviente
    .also = supervivientes, sobreviviente, sobrevivientes
role-executioner = verdugo
    .also = verdugos
role-witch = bruja
    .gender = feminine
    .also = brujas, brujo
role-villager = aldeano
role-pirate = pirata
role-vanilla = jugador común (sin rol especial)

modifier-macho =
    { $role_gender ->
        [feminine] { $role } temeraria
       *[other] { $role } temerario
    }
    .gender = { $role_gender }
modifier-limited_bulletproof =
    { $count ->
        [one] { $role } con { $count } vida extra
       *[other] { $role } con { $count } vidas extra
    }
    .gender = { $role_gender }
modifier-bulletproof = { $role } invulnerable
    .gender = { $role_gender }
    .also = { $role } a prueba de balas
modifier-odd_night = { $role } de noches impares
    .gender = { $role_gender }
modifier-even_night = { $role } de noches pares
    .gender = { $role_gender }
modifier-novice =
    { $role_gender ->
        [feminine] { $role } novata
       *[other] { $role } novato
    }
    .gender = { $role_gender }
modifier-shots =
    { $count ->
        [one] { $role } de { $count } uso
       *[other] { $role } de { $count } usos
    }
    .gender = { $role_gender }

modifier_help-macho = <b>temerario</b>: nadie puede salvarlo ni escoltarlo.
modifier_help-limited_bulletproof = <b>con 1 vida extra</b>: sobrevive a una noche de ataques.
modifier_help-bulletproof = <b>invulnerable</b>: nadie puede matarlo de noche.
modifier_help-odd_night = <b>de noches impares</b>: solo actúa las noches 1, 3, 5, etc.
modifier_help-even_night = <b>de noches pares</b>: solo actúa las noches 2, 4, 6, etc.
modifier_help-novice = <b>novato</b>: no actúa la primera noche.
modifier_help-shots = <b>de 2 usos</b>: solo puede usar cada habilidad dos veces.

side-alone = 🃏 <b>Por su cuenta</b>
side-honest = 🏘️ <b>Con { -bystanders }</b>
side-deceiver = { -mafia_mark } <b>Con { -mafia }</b>

goal-bystanders = Descubre a { -mafia } y consigue que la mesa vote su expulsión.
goal-mafia = De día, hazte pasar por { role-bystander }. Ganas cuando los demás ya no puedan vencer a tu bando ni votando ni matando.
goal-jester = Si logras que te expulsen por votación, ganas y la partida termina.
goal-killer = Vas por tu cuenta. Ganas si quedas entre los dos últimos con vida.
goal-survivor = Ganas si llegas con vida al final, gane quien gane.
goal-executioner = Ganas si vives para ver cómo expulsan a tu objetivo por votación. Si cae de otra forma, recibes uno nuevo.
goal-witch = Ganas si llegas con vida al final y { -bystanders } pierden.
goal-villagers = Descubre al pirata. Primero se debate; después, todos votan en secreto.
goal-pirate = Hazte pasar por aldeano y desvía los votos hacia otra persona.

team-mafia = mafia
    .gender = feminine
team-masons = masones
team-neighbours = vecinos

ability-aim = En cualquier momento, apunta en secreto a un jugador. Si te matan o te expulsan, muere contigo.
ability-block = De noche, impide que un jugador use su habilidad.
ability-clean = De noche, elige a un jugador. Si lo matan esa noche, solo tú descubres su rol, y su testamento se pierde.
ability-confirm = Tu rol se anuncia a todos al empezar.
ability-control = De noche, obliga a un jugador a usar su habilidad sobre quien tú elijas.
ability-find_gun = De noche, averigua si un jugador tiene un arma. La tienen casi todos los de la mafia, y también detectives, espías, justicieros y cazadores.
ability-frame = De noche, haz que un jugador parezca { -guilty } ante { -detective }.
ability-guard = De noche, escolta a un jugador. Si lo atacan, mueres en su lugar.
ability-investigate = De noche, averigua si un jugador parece { -guilty }.
ability-jail = De noche, encierra a un jugador: no puede actuar y nadie puede matarlo.
ability-kill = De noche, puedes elegir una víctima.
ability-learn_role = De noche, averigua el rol de un jugador, pero no su bando.
ability-link = De noche, haz que dos jugadores se enamoren. Si uno muere, el otro también.
ability-love = Tienes pareja. Si muere, mueres tú también, y al revés.
ability-protect = De noche, salva de la muerte a otro jugador.
ability-shoot = De día, dispara a un jugador. Muere al instante, y no se anuncia quién disparó.
ability-strong_kill = Puedes encargarte del ataque de la { team-mafia } para que nada lo detenga.
ability-swap = De noche, intercambia a dos jugadores: lo que vaya dirigido a uno le llega al otro.
ability-track = De noche, sigue a un jugador y descubre a quién visita.
ability-unseen_kill = Puedes encargarte del ataque de la { team-mafia } para que no lo vea ningún rastreador ni observador.
ability-watch = De noche, vigila a un jugador y descubre quién lo visita.

limit-uses =
    { $ability } { $count ->
        [one] Una vez por partida.
       *[other] { $count } veces por partida.
    }
limit-odd_nights = { $ability } Solo las noches impares.
limit-even_nights = { $ability } Solo las noches pares.
limit-later_nights = { $ability } Excepto la primera noche.

trait-one_a_night = Cada noche solo puedes hacer una de estas cosas.
trait-unknown_to_mafia = Conoces a { -mafia }, pero sus miembros no te conocen y podrían matarte.
trait-apart_from_mafia = Conoces a { -mafia } y sus miembros te conocen, pero no hablas con ellos.
trait-looks_guilty = Ante { -detective } pareces { -guilty }.
trait-looks_innocent = Ante { -detective } pareces inocente.
trait-armoured = Nadie puede matarte de noche.
trait-armour_uses =
    { $count ->
        [one] Sobrevives a una noche de ataques.
       *[other] Sobrevives a { $count } noches de ataques.
    }
trait-macho = Nadie puede salvarte ni escoltarte.
trait-team = Conoces a los demás { $team } y hablas con ellos de noche.
trait-unconfirmed_team = De noche hablas con los demás { $team }. Cualquiera de ellos puede ser { -guilty }.
trait-votes = En secreto, tu voto vale por { $votes }.
trait-none = Sin poderes especiales.

action-vote = Votar
action-aim = Apuntar
action-armour = Vida extra
action-block = Bloquear
action-clean = Limpiar
action-control = Controlar
action-find_gun = Buscar un arma
action-frame = Incriminar
action-guard = Escoltar
action-investigate = Investigar
action-jail = Encerrar
action-kill = Matar
action-learn_role = Averiguar un rol
action-link = Enamorar
action-protect = Proteger
action-shoot = Disparar
action-strong_kill = Ataque imparable
action-swap = Intercambiar
action-track = Seguir
action-unseen_kill = Ataque sigiloso
action-watch = Vigilar

choose-vote = ¿Por quién votas?
choose-aim = ¿A quién te llevas contigo si mueres?
choose-block = ¿A quién bloqueas esta noche?
choose-clean = ¿De quién ocultas el rol si muere esta noche?
choose-control_1 = ¿A quién controlas esta noche?
choose-control_2 = ¿Sobre quién usará su habilidad?
choose-find_gun = ¿A quién registras esta noche en busca de un arma?
choose-frame = ¿A quién incriminas esta noche?
choose-guard = ¿A quién escoltas esta noche?
choose-investigate = ¿A quién investigas esta noche?
choose-jail = ¿A quién encierras esta noche?
choose-kill = Elige una víctima.
choose-learn_role = ¿De quién averiguas el rol esta noche?
choose-link = ¿Qué dos jugadores se enamoran?
choose-protect = ¿A quién proteges esta noche?
choose-shoot = ¿A quién disparas? No hay vuelta atrás.
choose-strong_kill = Elige una víctima a la que nada podrá salvar.
choose-swap = ¿A qué dos jugadores intercambias esta noche?
choose-track = ¿A quién sigues esta noche?
choose-unseen_kill = Elige una víctima para matarla sin que te vean.
choose-watch = ¿A quién vigilas esta noche?

chose-vote = 🗳️ <b>{ $player }</b> vota por <b>{ $target }</b>.
chose-nobody = <b>{ $player }</b> no elige a nadie.
chose-aim = 🏹 <b>{ $player }</b> apunta a <b>{ $target }</b>.
chose-block = 🚫 <b>{ $player }</b> bloquea a <b>{ $target }</b>.
chose-clean = 🧹 <b>{ $player }</b> borrará el rastro de <b>{ $target }</b>.
chose-control = 🧙 <b>{ $player }</b> dirige a <b>{ $target }</b> hacia <b>{ $others }</b>.
chose-find_gun = 🔧 <b>{ $player }</b> registra a <b>{ $target }</b> en busca de un arma.
chose-frame = 🖼️ <b>{ $player }</b> incrimina a <b>{ $target }</b>.
chose-guard = 🛡️ <b>{ $player }</b> escolta a <b>{ $target }</b>.
chose-investigate = 🔍 <b>{ $player }</b> investiga a <b>{ $target }</b>.
chose-jail = 🔒 <b>{ $player }</b> encierra a <b>{ $target }</b>.
chose-kill = 🔪 <b>{ $player }</b> elige a <b>{ $target }</b>.
chose-learn_role = 🔍 <b>{ $player }</b> indaga el rol de <b>{ $target }</b>.
chose-link = 💘 <b>{ $player }</b> empareja a <b>{ $target }</b> con <b>{ $others }</b>.
chose-protect = 🩹 <b>{ $player }</b> protege a <b>{ $target }</b>.
chose-shoot = 🔫 <b>{ $player }</b> dispara a <b>{ $target }</b>.
chose-strong_kill = 💪 <b>{ $player }</b> elige a <b>{ $target }</b> para un ataque imparable.
chose-swap = 🚌 <b>{ $player }</b> intercambia a <b>{ $target }</b> con <b>{ $others }</b>.
chose-track = 👣 <b>{ $player }</b> sigue a <b>{ $target }</b>.
chose-unseen_kill = 🥷 <b>{ $player }</b> elige a <b>{ $target }</b> para un ataque sigiloso.
chose-watch = 👀 <b>{ $player }</b> vigila a <b>{ $target }</b>.

found-blocked = 🚫 Alguien te bloqueó, así que no averiguaste nada de <b>{ $target }</b>.
found-guilty = 🔍 <b>{ $target }</b> parece <b>{ -guilty }</b>.
found-innocent = 🔍 <b>{ $target }</b> <b>no</b> parece { -guilty }.
found-gun = 🔧 <b>{ $target }</b> tiene un <b>arma</b>.
found-no_gun = 🔧 <b>{ $target }</b> <b>no</b> tiene armas.
found-learn_role = 🔍 El rol de <b>{ $target }</b>: <b>{ $role }</b>.
found-clean = 🧹 Ocultaste el rol de <b>{ $target }</b>: <b>{ $role }</b>.
found-track =
    { $seen_gender ->
        [nobody] 👣 <b>{ $target }</b> no visitó a <b>{ $seen }</b>.
       *[other] 👣 <b>{ $target }</b> visitó a <b>{ $seen }</b>.
    }
found-watch =
    { $seen_gender ->
        [nobody] 👀 <b>{ $target }</b> <b>no</b> recibió visitas.
       *[other] 👀 <b>{ $target }</b> recibió la visita de <b>{ $seen }</b>.
    }
found-link = 💘 Ahora <b>{ $target }</b> es tu pareja. Si muere, mueres tú también, y al revés.
found-love = 💘 Tu pareja es <b>{ $target }</b>.
found-pursue = 🎯 Tu objetivo es <b>{ $target }</b>. Consigue que la mesa vote su expulsión.

used-left =
    { $action }: { $count ->
        [one] queda { $count } uso.
       *[other] quedan { $count } usos.
    }
used-armour = 🦺 Te atacaron y sobreviviste. Vidas extra que te quedan: { $count }.

cause-shoot = 🔫 <b>{ $player }</b> muere de un disparo.
cause-aim = 🏹 <b>{ $player }</b> cae por el último disparo del cazador.
cause-link = 💔 <b>{ $player }</b> muere junto a su pareja.
cause-love = 💔 <b>{ $player }</b> muere junto a su pareja.

step-redirect = desviar
step-block = bloquear
step-prepare = incriminar y enamorar
step-protect = proteger
step-kill = matar
step-clean = limpiar
step-learn = averiguar

phase-night = 🌙 Noche { $round }
phase-day = ☀️ Día { $round }
phase-runoff = ⚖️ Día { $round }, desempate
phase-talk = 🗺️ Debate
phase-vote = 🗳️ Votación

phase_name-night = noche
    .gender = feminine
phase_name-day = día
phase_name-talk = debate
phase_name-vote = votación
    .gender = feminine

task-night = Cae la noche y la mafia elige a su víctima.
task-runoff = Hubo empate. Vota de nuevo entre: <b>{ $players }</b>. Si se repite el empate, todos se salvan.
task-paused = ⏸️ <b>En pausa.</b> El anfitrión puede reanudar la partida; si no, continuará { $when }.
task-day = ¿Quién es { -guilty }? Debate y vota. Puedes cambiar tu voto hasta que termine el día.
task-talk = ¿Quién es el pirata? Interroga a los demás. Después viene la votación secreta.
task-vote = Si eres aldeano, señala al pirata. El voto es secreto y hace falta más de la mitad de los aldeanos.
task-vote_plurality = Señala al pirata. El voto es secreto y se acusa a quien reciba más.

claim-role = 📣 <b>{ $player }</b> dice ser <b>{ with_article }</b>.
claim-report = 📣 <b>{ $player }</b> informa: { $finding }
claim-withdrawn = 📣 <b>{ $player }</b> retira todo lo que declaró.
claim-report_withdrawn = 📣 <b>{ $player }</b> retira su informe sobre <b>{ $target }</b>.

result-guilty = parece { -guilty }
result-innocent = no parece { -guilty }
result-gun = tiene un arma
result-no_gun = no tiene armas
result-visited = visitó a
result-visited_by = recibió la visita de
result-role = es { with_article }
