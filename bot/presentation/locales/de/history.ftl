### A day's final count, and the history of a game.

count-title = <b>Endstand</b> · { $phase }
count-row = <b>{ $player } { $count }</b> · { $voters }
count-not_voting = Nicht abgestimmt: { $players }
count-empty = Niemand hat abgestimmt.

history-title = 📜 Verlauf
history-of_day = 📜 Tag { $day }
history-of_player = 📜 { $player }
history-of_player_on = 📜 { $player } an Tag { $day }
history-heading = <b>{ $phase }</b>
history-count = <b>Endstand</b>
history-line = 💬 { $text }
history-in_play = Läuft noch.
history-empty = Noch nichts.
history-footer = Spiel { $game } · Seite { $page } von { $pages }
history-pick_day = Ein Tag, mit allen Stimmen …
history-pick_player = Nachrichten und Stimmen einer Person …
history-every_day = Alle Tage
history-everyone = Alle
history-day = Tag { $day }

button-page_first = Anfang
button-page_back = Zurück
button-page_next = Weiter
button-page_last = Ende

refused-no_such_day =
    { $last ->
        [one] Dieses Spiel hatte bisher nur einen Tag.
       *[other] Dieses Spiel hat die Tage 1 bis { $last }.
    }
