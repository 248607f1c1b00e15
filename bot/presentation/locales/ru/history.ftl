### A day's final count, and the history of a game.

count-title = <b>Итоги голосования</b> · { $phase }
count-row = <b>{ $player } { $count }</b> · { $voters }
count-not_voting = Не голосовали: { $players }
count-empty = Никто не голосовал.

history-title = 📜 История
history-of_day = 📜 День { $day }
history-of_player = 📜 { $player }
history-of_player_on = 📜 { $player }, день { $day }
history-heading = <b>{ $phase }</b>
history-count = <b>Итоги голосования</b>
history-line = 💬 { $text }
history-in_play = Ещё идёт.
history-empty = Пока ничего.
history-footer = Игра { $game } · страница { $page } из { $pages }
history-pick_day = Один день со всеми голосами…
history-pick_player = Реплики и голоса одного игрока…
history-every_day = Все дни
history-everyone = Все игроки
history-day = День { $day }

button-page_first = В начало
button-page_back = Назад
button-page_next = Дальше
button-page_last = В конец

refused-no_such_day =
    { $last ->
        [1] В этой игре был только один день.
       *[other] В этой игре есть дни с 1 по { $last }.
    }
