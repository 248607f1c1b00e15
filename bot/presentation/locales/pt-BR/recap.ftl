### The ending's picture, whose lines are drawn and so must stay short, and the replay page.

replay_picture-title = Como a suspeita mudou
replay_picture-scale = Leitura do detector, de 0 a { $top }. O voto tem a cor de quem votou.
replay_picture-day = Dia { $round }
replay_picture-talk = Conversa
replay_picture-vote = Voto
replay_picture-last = Final
replay_picture-chance = acaso
replay_picture-ballot = votos contra
replay_picture-out_vote = saiu no voto
replay_picture-out_night = morreu
replay_picture-out_left = desistiu
replay_picture-out_accused = acusação
replay_picture-alt = Gráfico de como mudou a suspeita sobre cada jogador. { $ending }. Mais suspeitos no fim: { $suspects }.
replay_picture-alt_player = { $player } ({ $role }) { $p }
replay_picture-out_day = morreu de dia
replay_picture-round = Dia

replay-title = Replay: { $game }
replay-secrets = Segredos
replay-unveil = Mostrar os segredos
replay-days = Os dias
replay-ending = 🏁 Fim
replay-story = A partida, fala por fala
replay-more = Falas anteriores
replay-follow = Voltar à última fala

## The story

replay-standing = 📊 Mais suspeitos no encerramento: { $suspects }
replay-share = { $player } { $p }
replay-count = { $phase }: contagem final
replay-count_button = Votos
replay-weighs = vale por { $count }
replay-lie = marcada como mentira
replay-hint = 🔎 Dica para <b>{ $player }</b>: { $suspects }
replay-found = <b>{ $player }</b> descobre: { $finding }
replay-told = <b>{ $player }</b> fica sabendo: { $text }
replay-will = 📜 <b>{ $player }</b> escreve um testamento: { $text }
replay-seat_ending = <b>{ $player }</b> · { $notes }

## A claim, and the truth beside it

replay-claimed = Diz ser { with_article }.
replay-reported = Relata: { $finding }
replay-verdict_true = Verdade
replay-verdict_false = Falso
replay-verdict_right_side = Lado certo
replay-truly = { $player } é { with_article }.
replay-was_told = { $player } recebeu mesmo esse resultado.
replay-not_told = { $player } não recebeu esse resultado.

## The table, whose words must stay short, and the card of one seat

replay-table = A mesa
replay-agent = agente
replay-claims = diz ser
replay-votes_for = vota em
replay-votes =
    { $count ->
        [1] { $count } voto contra
       *[other] { $count } votos contra
    }
replay-voters = Votos contra: { $players }
replay-legend = Barra: suspeita. Traço: acaso.
replay-pick = Escolha alguém e veja por quê.
replay-invitation = Escolha um jogador para ver por que a suspeita do detector subiu ou caiu.
replay-card = Por que há, ou não, suspeita sobre este jogador
replay-most_suspected = Maior suspeita
replay-role_card = A carta diz: “{ $text }”
replay-close = Fechar
replay-thin = Ainda há poucas pistas.
replay-above = Acima do acaso
replay-below = Abaixo do acaso
replay-level = Igual ao acaso
replay-last_reading = A última leitura antes de sair
replay-no_reason = Nada do que fez chama a atenção por si só.
replay-moves = Por que subiu ou caiu
replay-no_moves = Quase não mudou até aqui.
replay-rose = Subiu
replay-fell = Caiu
replay-several = Ao longo de várias falas e votos.

## The controls

replay-fold = Mostrar a mesa
replay-scrub = Ponto da partida
replay-earlier = Fase anterior
replay-back = Voltar um passo
replay-play = Reproduzir
replay-pause = Pausar
replay-forward = Avançar um passo
replay-later = Próxima fase
replay-speed = Velocidade
replay-keys = Teclas: ← → um passo, com Shift uma fase · Espaço reproduz · ↑ ↓ escolhem o jogador · Esc desmarca
