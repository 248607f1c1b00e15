### A day's final count, and the history of a game.

count-title = <b>Contagem final</b> · { $phase }
count-row = <b>{ $player } { $count }</b> · { $voters }
count-not_voting = Sem votar: { $players }
count-empty = Ninguém votou.

history-title = 📜 Histórico
history-of_day = 📜 Dia { $day }
history-of_player = 📜 { $player }
history-of_player_on = 📜 { $player } no dia { $day }
history-heading = <b>{ $phase }</b>
history-count = <b>Contagem final</b>
history-line = 💬 { $text }
history-in_play = Ainda em andamento.
history-empty = Nada por enquanto.
history-footer = Partida { $game } · página { $page } de { $pages }
history-pick_day = Um dia, com todos os votos…
history-pick_player = As falas e os votos de alguém…
history-every_day = Todos os dias
history-everyone = Todo mundo
history-day = Dia { $day }

button-page_first = Primeira
button-page_back = Anterior
button-page_next = Próxima
button-page_last = Última

refused-no_such_day =
    { $last ->
        [1] Esta partida só teve um dia.
       *[other] Esta partida tem os dias de 1 a { $last }.
    }
