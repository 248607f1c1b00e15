### What the games' rules have to say.
### In every file, a singular is [1], since Portuguese's [one] also matches 0, and no word agrees with a player.

with_article =
    { $role_key ->
        [role-pirate] o { $role }
       *[other]
            { $role_gender ->
                [feminine] uma { $role }
               *[other] um { $role }
            }
    }

# What a theme renames. -guilty follows "ser". "A máfia" is singular and "os lobisomens" plural, so the theme
# replaces each message in which -mafia would be the subject.
-mafia = a máfia
-of_mafia = da máfia
-guilty = da máfia
-bystanders = cidadãos
-gun = arma
-mafia_mark = 🔪

game-mafia = Máfia
game-pirate = Pirata
theme-none = Máfia
theme-werewolf = Lobisomem
game-numbered = { $game }, partida { $number }

pitch-mafia = Alguns de vocês são, em segredo, da <b>máfia</b>. Toda noite, ela elimina alguém. Todo dia, a mesa conversa e elimina um jogador no voto. Os cidadãos vencem quando a máfia acaba; a máfia vence quando chega à metade da mesa.
pitch-pirate = Vocês acharam um tesouro, mas um de vocês é, em segredo, um <b>pirata</b>. Conversem e depois votem em segredo. Se pegarem o pirata, os aldeões dividem as moedas; se errarem, ele leva tudo.

setup_name-classic = Clássico
setup_name-sleuth = Investigação
setup_name-intrigue = Intriga
setup_name-mayhem = Massacre
setup_name-chaos = Caos
setup_name-basic = Básico
setup_name-informer = Informante

setup-classic = { setup_name-classic }: só { -mafia } e os { -bystanders }
setup-sleuth = { setup_name-sleuth }: um { role-detective } e, em mesas maiores, um médico
setup-intrigue = { setup_name-intrigue }: informações, e papéis que as falsificam
setup-mayhem = { setup_name-mayhem }: um vigilante e, em mesas maiores, um assassino em série
setup-chaos = { setup_name-chaos }: qualquer papel pode estar em jogo
setup-basic = { setup_name-basic }: peguem o pirata
setup-informer = { setup_name-informer }: o pirata também precisa queimar um aldeão secreto

setting-agents = Agentes ocupam os lugares vazios
setting-hints = Dicas liberadas
setting-no_hints = Sem dicas
setting-informer = Informante: para fugir, o pirata também precisa que um aldeão secreto leve um voto
setting-majority = A maioria encerra o dia na hora
setting-abstain = O voto em ninguém conta, e pode vencer
setting-hide_roles = Os papéis ficam ocultos até o fim
setting-wills = Os testamentos são lidos para todos
setting-tie_random = Empate se decide por sorteio
setting-tie_nobody = Empate não elimina ninguém
setting-tie_revote = Empate vai a segundo turno
setting-opening_none = Começa de noite; com menos de 7 jogadores, de dia
setting-opening_day = Começa de dia
setting-opening_night = Começa de noite

list_word = e

role-bystander = cidadão
    .gender = masculine
    .also = cidadãos, cidadã, cidadãs, civil, civis
role-detective = detetive
    .gender = masculine
    .also = detetives, policial, policiais, xerife, investigador
role-doctor = médico
    .gender = masculine
    .also = médicos, médica, doutor, anjo, anjos, curandeiro
role-bodyguard = guarda-costas
    .gender = masculine
    .also = segurança, seguranças
role-vigilante = vigilante
    .gender = masculine
    .also = vigilantes, justiceiro, justiceiros
role-tracker = rastreador
    .gender = masculine
    .also = rastreadores, rastreadora
role-watcher = vigia
    .gender = masculine
    .also = vigias, observador, observadores
role-mason = maçom
    .gender = masculine
    .also = maçons
role-miller = moleiro
    .gender = masculine
    .also = moleiros, moleira
role-mayor = prefeito
    .gender = masculine
    .also = prefeitos, prefeita
role-jailkeeper = carcereiro
    .gender = masculine
    .also = carcereiros, carcereira
role-gunsmith = armeiro
    .gender = masculine
    .also = armeiros, armeira
role-role_cop = espião
    .gender = masculine
    .also = espiões, espiã
role-neighbour = vizinho
    .gender = masculine
    .also = vizinhos, vizinha, vizinhas
role-innocent_child = criança inocente
    .gender = feminine
    .also = crianças inocentes, criança, crianças
role-jack_of_all_trades = faz-tudo
    .gender = masculine
    .also = pau pra toda obra
role-town_roleblocker = bloqueador da cidade
    .gender = masculine
    .also = bloqueadores da cidade, bloqueadora da cidade
role-hunter = caçador
    .gender = masculine
    .also = caçadores, caçadora
role-cupid = cupido
    .gender = masculine
    .also = cupidos
role-lover = amante
    .gender = masculine
    .also = amantes, apaixonado, apaixonados
role-day_vigilante = pistoleiro
    .gender = masculine
    .also = pistoleiros, pistoleira, vigilante diurno
role-bus_driver = motorista
    .gender = masculine
    .also = motoristas, motorista de ônibus
role-mafioso = mafioso
    .gender = masculine
    .also = mafiosos, mafiosa, capanga, capangas, assassino, assassinos
role-godfather = chefão
    .gender = masculine
    .also = chefões, poderoso chefão, padrinho
role-roleblocker = bloqueador
    .gender = masculine
    .also = bloqueadores, bloqueadora, bloqueador da máfia
role-framer = falsário
    .gender = masculine
    .also = falsários, falsária, incriminador
role-strongman = brutamontes
    .gender = masculine
    .also = fortão, fortões
role-ninja = ninja
    .gender = masculine
    .also = ninjas
role-janitor = faxineiro
    .gender = masculine
    .also = faxineiros, faxineira, zelador
role-mafia_role_cop = espião da máfia
    .gender = masculine
    .also = espiões da máfia, espiã da máfia, conselheiro
role-mafia_neighbour = vizinho da máfia
    .gender = masculine
    .also = vizinhos da máfia, vizinha da máfia, vizinho mafioso
role-traitor = traidor
    .gender = masculine
    .also = traidores, traidora
role-jester = bobo da corte
    .gender = masculine
    .also = bobo, palhaço
role-serial_killer = assassino em série
    .gender = masculine
    .also = assassina em série, psicopata
role-survivor = sobrevivente
    .gender = masculine
    .also = sobreviventes
role-executioner = carrasco
    .gender = masculine
    .also = executor
role-witch = bruxa
    .gender = feminine
    .also = bruxas, bruxo, feiticeira
role-villager = aldeão
    .gender = masculine
    .also = aldeões, aldeã
role-pirate = pirata
    .gender = masculine
role-vanilla = jogador comum (sem papel especial)
    .gender = masculine

modifier-macho =
    { $role_gender ->
        [feminine] { $role } durona
       *[other] { $role } durão
    }
    .gender = { $role_gender }
modifier-limited_bulletproof =
    { $role } { $role_gender ->
        [feminine] blindada
       *[other] blindado
    } por { $count ->
        [1] { $count } noite
       *[other] { $count } noites
    }
    .gender = { $role_gender }
modifier-bulletproof =
    { $role_gender ->
        [feminine] { $role } blindada
       *[other] { $role } blindado
    }
    .gender = { $role_gender }
modifier-odd_night = { $role } das noites ímpares
    .gender = { $role_gender }
modifier-even_night = { $role } das noites pares
    .gender = { $role_gender }
modifier-novice =
    { $role_gender ->
        [feminine] { $role } novata
       *[other] { $role } novato
    }
    .gender = { $role_gender }
modifier-shots =
    { $count ->
        [1] { $role } de { $count } uso
       *[other] { $role } de { $count } usos
    }
    .gender = { $role_gender }

modifier_help-macho = <b>durão</b>: não pode ser salvo nem escoltado.
modifier_help-limited_bulletproof = <b>blindado por 1 noite</b>: sobrevive a uma noite de ataques.
modifier_help-bulletproof = <b>blindado</b>: não pode ser morto à noite.
modifier_help-odd_night = <b>das noites ímpares</b>: só age nas noites 1, 3, 5 e assim por diante.
modifier_help-even_night = <b>das noites pares</b>: só age nas noites 2, 4, 6 e assim por diante.
modifier_help-novice = <b>novato</b>: não age na primeira noite.
modifier_help-shots = <b>de 2 usos</b>: só pode usar cada habilidade duas vezes.

side-alone = 🃏 <b>Por conta própria</b>
side-honest = 🏘️ <b>Com os { -bystanders }</b>
side-deceiver = { -mafia_mark } <b>Com { -mafia }</b>

goal-bystanders = Descubra quem é { -guilty } e elimine um por um no voto.
goal-mafia = De dia, finja ser um { role-bystander }. Vocês vencem quando os outros não puderem mais derrotá-los no voto nem matá-los.
goal-jester = Se conseguir que a votação elimine você, você vence e a partida acaba.
goal-killer = Você joga por conta própria. Vence se ficar entre os dois últimos vivos.
goal-survivor = Você vence se chegar ao fim com vida, ganhe quem ganhar.
goal-executioner = Você vence se viver para ver seu alvo ser eliminado no voto. Se ele sair de outro jeito, você ganha um novo.
goal-witch = Você vence se chegar ao fim com vida e os { -bystanders } perderem.
goal-villagers = Descubra o pirata. Primeiro vocês conversam; depois todos votam em segredo.
goal-pirate = Finja ser um aldeão e desvie os votos para outra pessoa.

team-mafia = máfia
    .among = na máfia
    .genitive = da máfia
team-masons = maçons
    .among = entre os maçons
    .genitive = dos maçons
team-neighbours = vizinhos
    .among = entre os vizinhos
    .genitive = dos vizinhos

ability-aim = A qualquer momento, mire em um jogador em segredo. Se você morrer ou sair no voto, ele morre junto.
ability-block = À noite, impeça um jogador de usar a habilidade dele.
ability-clean = À noite, escolha um jogador. Se ele for morto nessa noite, só você descobre o papel dele, e o testamento se perde.
ability-confirm = Todos ficam sabendo do seu papel logo no início.
ability-control = À noite, faça um jogador usar a habilidade dele em quem você escolher.
ability-find_gun = À noite, descubra se um jogador tem arma. Quase toda a máfia tem, assim como detetives, espiões, vigilantes e caçadores.
ability-frame = À noite, faça um jogador parecer { -guilty } aos olhos de um { role-detective }.
ability-guard = À noite, escolte um jogador. Se ele for atacado, você morre no lugar dele.
ability-investigate = À noite, descubra se um jogador parece ser { -guilty }.
ability-jail = À noite, prenda um jogador: ele não pode agir nem ser morto.
ability-kill = À noite, você pode escolher uma vítima.
ability-learn_role = À noite, descubra o papel de um jogador, mas não o lado dele.
ability-link = À noite, faça dois jogadores se apaixonarem. Se um morrer, o outro morre junto.
ability-love = Você tem um amor. Se um de vocês morrer, o outro morre junto.
ability-protect = À noite, salve outro jogador da morte.
ability-shoot = De dia, atire em um jogador. Ele morre na hora, e ninguém fica sabendo quem atirou.
ability-strong_kill = Você pode fazer o ataque da { team-mafia } de um jeito que nada impede.
ability-swap = À noite, troque dois jogadores de lugar: tudo o que for dirigido a um atinge o outro.
ability-track = À noite, siga um jogador e veja quem ele visita.
ability-unseen_kill = Você pode fazer o ataque da { team-mafia } sem que nenhum rastreador ou vigia veja.
ability-watch = À noite, vigie um jogador e veja quem o visita.

limit-uses =
    { $ability } { $count ->
        [1] Uma vez por partida.
       *[other] { $count } vezes por partida.
    }
limit-odd_nights = { $ability } Só nas noites ímpares.
limit-even_nights = { $ability } Só nas noites pares.
limit-later_nights = { $ability } Exceto na primeira noite.

trait-one_a_night = Você só pode fazer uma dessas coisas por noite.
trait-unknown_to_mafia = Você conhece a máfia, mas ela não conhece você, e pode acabar te matando.
trait-apart_from_mafia = Você e { -mafia } se conhecem, mas não conversam.
trait-looks_guilty = Para um { role-detective }, você parece ser { -guilty }.
trait-looks_innocent = Para um { role-detective }, você parece inocente.
trait-armoured = Ninguém consegue matar você à noite.
trait-armour_uses =
    { $count ->
        [1] Você sobrevive a uma noite de ataques.
       *[other] Você sobrevive a { $count } noites de ataques.
    }
trait-macho = Ninguém pode salvar nem escoltar você.
trait-team = Você conhece o resto { $team_genitive }, e vocês conversam à noite.
trait-unconfirmed_team = Você conversa com os outros { $team } à noite. Qualquer um deles pode ser { -guilty }.
trait-votes = Em segredo, seu voto vale por { $votes }.
trait-none = Nenhum poder especial.

action-vote = Votar
action-aim = Mirar
action-armour = Blindagem
action-block = Bloquear
action-clean = Limpar
action-control = Controlar
action-find_gun = Procurar { -gun }
action-frame = Incriminar
action-guard = Escoltar
action-investigate = Investigar
action-jail = Prender
action-kill = Matar
action-learn_role = Descobrir papel
action-link = Unir casal
action-protect = Proteger
action-shoot = Atirar
action-strong_kill = Ataque imparável
action-swap = Trocar
action-track = Seguir
action-unseen_kill = Ataque furtivo
action-watch = Vigiar

choose-vote = Em quem você vota?
choose-aim = Quem você leva junto se morrer?
choose-block = Quem você bloqueia esta noite?
choose-clean = De quem você esconde o papel, caso morra esta noite?
choose-control_1 = Quem você controla esta noite?
choose-control_2 = Em quem essa pessoa usa a habilidade?
choose-find_gun = Quem você revista esta noite, em busca de { -gun }?
choose-frame = Quem você incrimina esta noite?
choose-guard = Quem você escolta esta noite?
choose-investigate = Quem você investiga esta noite?
choose-jail = Quem você prende esta noite?
choose-kill = Escolha uma vítima.
choose-learn_role = De quem você descobre o papel esta noite?
choose-link = Quais dois jogadores se apaixonam?
choose-protect = Quem você protege esta noite?
choose-shoot = Em quem você atira? Não tem volta.
choose-strong_kill = Escolha uma vítima que nada poderá salvar.
choose-swap = Quais dois jogadores você troca esta noite?
choose-track = Quem você segue esta noite?
choose-unseen_kill = Escolha uma vítima para matar sem ninguém ver.
choose-watch = Quem você vigia esta noite?

chose-vote = 🗳️ <b>{ $player }</b> vota em <b>{ $target }</b>.
chose-nobody = <b>{ $player }</b> não escolhe ninguém.
chose-aim = 🏹 <b>{ $player }</b> mira em <b>{ $target }</b>.
chose-block = 🚫 <b>{ $player }</b> bloqueia <b>{ $target }</b>.
chose-clean = 🧹 <b>{ $player }</b> vai limpar os vestígios de <b>{ $target }</b>.
chose-control = 🧙 <b>{ $player }</b> faz <b>{ $target }</b> agir sobre <b>{ $others }</b>.
chose-find_gun = 🔧 <b>{ $player }</b> revista <b>{ $target }</b> em busca de { -gun }.
chose-frame = 🖼️ <b>{ $player }</b> incrimina <b>{ $target }</b>.
chose-guard = 🛡️ <b>{ $player }</b> escolta <b>{ $target }</b>.
chose-investigate = 🔍 <b>{ $player }</b> investiga <b>{ $target }</b>.
chose-jail = 🔒 <b>{ $player }</b> prende <b>{ $target }</b>.
chose-kill = 🔪 <b>{ $player }</b> escolhe <b>{ $target }</b>.
chose-learn_role = 🔍 <b>{ $player }</b> investiga o papel de <b>{ $target }</b>.
chose-link = 💘 <b>{ $player }</b> faz <b>{ $target }</b> e <b>{ $others }</b> se apaixonarem.
chose-protect = 🩹 <b>{ $player }</b> protege <b>{ $target }</b>.
chose-shoot = 🔫 <b>{ $player }</b> atira em <b>{ $target }</b>.
chose-strong_kill = 💪 <b>{ $player }</b> escolhe <b>{ $target }</b> para um ataque imparável.
chose-swap = 🚌 <b>{ $player }</b> troca <b>{ $target }</b> e <b>{ $others }</b> de lugar.
chose-track = 👣 <b>{ $player }</b> segue <b>{ $target }</b>.
chose-unseen_kill = 🥷 <b>{ $player }</b> escolhe <b>{ $target }</b> para um ataque furtivo.
chose-watch = 👀 <b>{ $player }</b> vigia <b>{ $target }</b>.

found-blocked = 🚫 Alguém bloqueou você, então você não descobriu nada sobre <b>{ $target }</b>.
found-guilty = 🔍 <b>{ $target }</b> parece ser <b>{ -guilty }</b>.
found-innocent = 🔍 <b>{ $target }</b> <b>não</b> parece ser { -guilty }.
found-gun = 🔧 <b>{ $target }</b> tem uma <b>{ -gun }</b>.
found-no_gun = 🔧 <b>{ $target }</b> <b>não</b> tem { -gun }.
found-learn_role = 🔍 O papel de <b>{ $target }</b>: <b>{ $role }</b>.
found-clean = 🧹 Você escondeu o papel de <b>{ $target }</b>: <b>{ $role }</b>.
found-track =
    { $seen_gender ->
        [nobody] 👣 <b>{ $target }</b> não visitou <b>{ $seen }</b>.
       *[other] 👣 <b>{ $target }</b> visitou <b>{ $seen }</b>.
    }
found-watch =
    { $seen_gender ->
        [nobody] 👀 <b>{ $target }</b> <b>não</b> recebeu visitas.
       *[other] 👀 <b>{ $target }</b> recebeu a visita de <b>{ $seen }</b>.
    }
found-link = 💘 Você e <b>{ $target }</b> se apaixonaram. Se um de vocês morrer, o outro morre junto.
found-love = 💘 Seu amor é <b>{ $target }</b>.
found-pursue = 🎯 Seu alvo é <b>{ $target }</b>. Faça a mesa eliminar essa pessoa no voto.

used-left =
    { $action }: { $count ->
        [1] resta { $count } uso.
       *[other] restam { $count } usos.
    }
used-armour = 🦺 Você sofreu um ataque e sobreviveu. Noites de blindagem restantes: { $count }.

cause-shoot = 🔫 <b>{ $player }</b> levou um tiro.
cause-aim = 🏹 <b>{ $player }</b> leva o último tiro do caçador.
cause-link = 💔 <b>{ $player }</b> morre junto com seu amor.
cause-love = 💔 <b>{ $player }</b> morre junto com seu amor.

step-redirect = desviar
step-block = bloquear
step-prepare = incriminar e unir
step-protect = proteger
step-kill = matar
step-clean = limpar
step-learn = descobrir

phase-night = 🌙 Noite { $round }
phase-day = ☀️ Dia { $round }
phase-runoff = ⚖️ Dia { $round }, segundo turno
phase-talk = 🗺️ Conversa
phase-vote = 🗳️ Votação

phase_name-night = noite
    .genitive = da noite
phase_name-day = dia
    .genitive = do dia
phase_name-talk = conversa
    .genitive = da conversa
phase_name-vote = votação
    .genitive = da votação

task-night = A cidade dorme, e a máfia escolhe uma vítima.
task-runoff = Deu empate. Votem de novo, entre <b>{ $players }</b>. Se empatar outra vez, ninguém sai.
task-paused = ⏸️ <b>Partida pausada.</b> O anfitrião pode retomá-la; senão, ela continua { $when }.
task-day = Quem é { -guilty }? Conversem e votem. Dá para mudar o voto até o fim do dia.
task-talk = Quem é o pirata? Façam perguntas uns aos outros. Depois vem a votação secreta.
task-vote = Aldeões, apontem o pirata. O voto é secreto, e mais da metade de vocês precisa acertar.
task-vote_plurality = Apontem o pirata. O voto é secreto, e a acusação cai sobre quem tiver mais votos.

claim-role = 📣 <b>{ $player }</b> diz ser <b>{ with_article }</b>.
claim-report = 📣 <b>{ $player }</b> relata: { $finding }
claim-withdrawn = 📣 <b>{ $player }</b> retira tudo o que declarou.
claim-report_withdrawn = 📣 <b>{ $player }</b> retira o que relatou sobre <b>{ $target }</b>.

result-guilty = parece ser { -guilty }
result-innocent = não parece ser { -guilty }
result-gun = tem { -gun }
result-no_gun = não tem { -gun }
result-visited = visitou
result-visited_by = recebeu a visita de
result-role = é { with_article }
