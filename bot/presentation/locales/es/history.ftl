### A day's final count, and the history of a game.

count-title = <b>Recuento final</b> · { $phase }
count-row = <b>{ $player } { $count }</b> · { $voters }
count-not_voting = Sin votar: { $players }
count-empty = Nadie votó.

history-title = 📜 Historial
history-of_day = 📜 Día { $day }
history-of_player = 📜 { $player }
history-of_player_on = 📜 { $player }, día { $day }
history-heading = <b>{ $phase }</b>
history-count = <b>Recuento final</b>
history-line = 💬 { $text }
history-in_play = Sigue en curso.
history-empty = Todavía no hay nada.
history-footer = Partida { $game } · página { $page } de { $pages }
history-pick_day = Un día, con todos sus votos…
history-pick_player = Mensajes y votos de un jugador…
history-every_day = Todos los días
history-everyone = Todos
history-day = Día { $day }

button-page_first = Primera
button-page_back = Anterior
button-page_next = Siguiente
button-page_last = Última

refused-no_such_day =
    { $last ->
        [one] Esta partida solo ha tenido un día.
       *[other] Esta partida va del día 1 al { $last }.
    }
