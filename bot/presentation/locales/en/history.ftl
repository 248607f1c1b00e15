### A day's final count, and the history of a game.

count-title = <b>Final count</b> · { $phase }
count-row = <b>{ $player } { $count }</b> · { $voters }
count-not_voting = Not voting: { $players }
count-empty = Nobody voted.

history-title = 📜 History
history-of_day = 📜 Day { $day }
history-of_player = 📜 { $player }
history-of_player_on = 📜 { $player } on day { $day }
history-heading = <b>{ $phase }</b>
history-count = <b>Final count</b>
history-line = 💬 { $text }
history-in_play = Still going on.
history-empty = Nothing yet.
history-footer = Game { $game } · page { $page } of { $pages }
history-pick_day = One day, with every vote…
history-pick_player = One player's lines and votes…
history-every_day = Every day
history-everyone = Everyone
history-day = Day { $day }

button-page_first = First
button-page_back = Back
button-page_next = Next
button-page_last = Last

refused-no_such_day =
    { $last ->
        [one] This game has had only one day.
       *[other] This game has days 1 to { $last }.
    }
