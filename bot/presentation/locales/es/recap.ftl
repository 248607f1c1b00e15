### The ending's picture, whose lines are drawn and so must stay short, and the replay page.

replay_picture-title = Así cambió la sospecha
replay_picture-scale = Lectura del detector, de 0 a { $top }. Cada voto, del color de su autor.
replay_picture-day = Día { $round }
replay_picture-talk = Debate
replay_picture-vote = Voto
replay_picture-last = Final
replay_picture-chance = azar
replay_picture-ballot = votos en contra
replay_picture-out_vote = expulsión
replay_picture-out_night = muerte
replay_picture-out_left = se fue
replay_picture-out_accused = acusación
replay_picture-alt = Gráfico de cómo cambió la sospecha sobre cada jugador. { $ending }. Mayores sospechas al final: { $suspects }.
replay_picture-alt_player = { $player } ({ $role }) { $p }
replay_picture-out_day = muerte de día
replay_picture-round = Día

replay-title = Repetición de { $game }
replay-secrets = Secretos
replay-unveil = Mostrar los secretos
replay-days = Los días
replay-ending = 🏁 El final
replay-story = La partida, mensaje a mensaje
replay-more = Mensajes anteriores
replay-follow = Volver al último mensaje

## The story

replay-standing = 📊 Mayores sospechas al cierre: { $suspects }
replay-share = { $player } { $p }
replay-count = { $phase }: recuento final
replay-count_button = Votos
replay-weighs = vale por { $count }
replay-lie = marcado como mentira
replay-hint = 🔎 Pista para <b>{ $player }</b>: { $suspects }
replay-found = <b>{ $player }</b> averigua: { $finding }
replay-told = <b>{ $player }</b> recibe un aviso: { $text }
replay-will = 📜 <b>{ $player }</b> escribe su testamento: { $text }
replay-seat_ending = <b>{ $player }</b> · { $notes }

## A claim, and the truth beside it

replay-claimed = Dice ser { with_article }.
replay-reported = Informa: { $finding }
replay-verdict_true = Verdad
replay-verdict_false = Falso
replay-verdict_right_side = Bando correcto
replay-truly = { $player } es { with_article }.
replay-was_told = { $player } obtuvo ese resultado.
replay-not_told = { $player } no obtuvo ese resultado.

## The table, whose words must stay short, and the card of one seat

replay-table = La mesa
replay-agent = agente
replay-claims = dice ser
replay-votes_for = vota por
replay-votes =
    { $count ->
        [one] { $count } voto en contra
       *[other] { $count } votos en contra
    }
replay-voters = Votos en contra: { $players }
replay-legend = Barra: sospecha. Marca: azar.
replay-pick = Elige a alguien y mira por qué.
replay-invitation = Elige a alguien para ver por qué subió o bajó la sospecha del detector.
replay-card = Por qué levanta sospechas, o no
replay-most_suspected = Mayor sospecha
replay-role_card = Su carta dice: “{ $text }”
replay-close = Cerrar
replay-thin = Aún hay pocos indicios.
replay-above = Más que el azar
replay-below = Menos que el azar
replay-level = Igual que el azar
replay-last_reading = La última lectura antes de su salida
replay-no_reason = Nada de lo que hizo destaca por sí solo.
replay-moves = Por qué subió o bajó
replay-no_moves = Hasta ahora apenas ha cambiado.
replay-rose = Subió
replay-fell = Bajó
replay-several = A lo largo de varios mensajes y votos.

## The controls

replay-fold = Mostrar la mesa
replay-scrub = Momento de la partida
replay-earlier = Fase anterior
replay-back = Retroceder
replay-play = Reproducir
replay-pause = Pausar
replay-forward = Avanzar
replay-later = Fase siguiente
replay-speed = Velocidad
replay-keys = Teclas: ← → un paso; con Mayús, una fase · Espacio reproduce · ↑ ↓ eligen jugador · Esc lo suelta
