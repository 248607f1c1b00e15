### A server's settings and records, and a person's data.

percent = { $number } %

# Accusative, as in "speichert … einen Tag".
in_days =
    { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    }

server-title = Einstellungen dieses Servers
server-settings =
    <b>Kanäle:</b> { $channels }
    <b>Standard-Setup:</b> { $setup }
    <b>Standardzeiten:</b> { $lengths }
    <b>Hinweise:</b> { $hints }
    <b>Agenten:</b> { $agents }
    <b>Sprache:</b> { $language }
    <b>Thema:</b> { $theme }
    <b>Ruhemodus (quiet):</b> { $quiet }
    <b>Detektor:</b> { $detector }
    <b>Beendete Spiele bleiben:</b> { in_days }
server-everywhere = alle
server-allowed = erlaubt
server-off = aus
server-quiet = an, ich lösche also Nachrichten von Ausgeschiedenen und nachts die von Spielern
server-cannot_remove = ⚠️ <b>Der Ruhemodus braucht die Berechtigung „Nachrichten verwalten“</b>, die mir { $where } fehlt. So gibst du sie mir: <b>Servereinstellungen</b>, <b>Rollen</b>, meine Rolle, <b>Berechtigungen</b>, <b>Nachrichten verwalten</b>. Oder für einen Kanal: <b>Kanal bearbeiten</b>, dann <b>Berechtigungen</b>. Bis dahin bleiben solche Nachrichten stehen.
server-here = in diesem Kanal
server-in_channels = in { $channels }
server-by_locale = { $language }, nach der Einstellung des Servers in Discord
server-footer = Ändere sie mit den Optionen von /tipoff settings. Sie gelten für neue Lobbys.

# As Discord's settings name them.
permission-view_channel = Kanal anzeigen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-embed_links = Links einbetten
permission-attach_files = Dateien anhängen

stats-title = { $game } auf diesem Server
stats-share = { $part } von { $whole } ({ $percent })
stats-none = noch keine
stats-you = <b>Deine Siege:</b> { $wins }
stats-honest = Bei den Guten: { $wins }
stats-deceiver = Bei den Bösen: { $wins }
stats-server = <b>Hier entschiedene Spiele:</b> { $games }
stats-hints = Im letzten Hinweis des Tages stand jemand von den Bösen ganz oben: { $right }. Zufall: { $chance }.
stats-agents = Versteckte Agenten erkannt: { $spotted }
stats-leaderboard = 🏆 Rangliste: { $game }
stats-rating = <b>Deine Wertung:</b> { $points } ({ $change } im letzten Spiel), Platz { $place } von { $people } · { $season }
stats-place = <b>{ $place }.</b>
stats-leader = { $place } <b>{ $name }</b> · { $points } · { $wins } von { $games } gewonnen
stats-empty = Noch keine Spiele.
stats-unrated =
    { $count ->
        [one] Ein Spiel wird noch gewertet.
       *[other] { $count } Spiele werden noch gewertet.
    }
stats-footer = Alle beginnen bei 1000. Die Wertung berücksichtigt deine Seite, das Setup und deine Mitspieler. Spiele nur gegen Agenten zählen nicht.
stats-posted = Gepostet.
button-higher_places = Vordere Plätze
button-lower_places = Hintere Plätze
button-post_board = Im Kanal posten

season-preseason = Vorsaison
season-numbered = Saison { $number }
season-named = Saison { $number }: { $name }
season-not_started = <b>{ $season }</b>, bis ein Admin /tipoff season start nutzt
season-running = <b>{ $season }</b> · seit dem { $date }
season-over = <b>{ $season }</b> · beendet am { $date }
season-pick = Eine andere Saison
season-started = <b>{ $season }</b> hat begonnen, und alle starten bei 1000. /mafia leaderboard und /pirate leaderboard zeigen sie und auch frühere Saisons.
season-confirm = <b>{ $season }</b> beenden? Die Platzierungen sind dann endgültig, und bis du die nächste Saison startest, wird kein Spiel gewertet. Noch laufende Spiele zählen nicht mehr dazu.
season-ended = <b>{ $season }</b> ist vorbei. /mafia leaderboard zeigt den Endstand und kann ihn posten. /tipoff season start beginnt die nächste.
button-end_season = Saison beenden
refused-season_running = Saison { $number } läuft noch. Beende sie zuerst mit /tipoff season end.
refused-no_season_running = Diese Saison läuft nicht. Mit /tipoff season start beginnt eine.
refused-no_such_season = Dieser Server hat keine Saison { $number }.

privacy-title = Deine Daten
privacy-policy =
    Wenn du einem Spiel beitrittst, speichere ich deine Discord-ID und deinen Anzeigenamen, deine Rolle, was du im Spiel sagst (auch im Nachtchat), deine Stimmen, die Hinweise, die dir gezeigt wurden, und deine Wertung. Wenn du erzählst, zuschaust oder auf einen Platz wartest, speichere ich deine ID, deinen Namen und was du in diesem Spiel schreibst. Außerdem speichere ich deine Zeitzone, falls du eine angibst, und deine wöchentlichen Runden. Sonst behalte ich nichts von dem, was du schreibst.

    Während eines Spiels sieht der Erzähler alle Rollen und privaten Chats, und Zuschauer lesen den Chat der Ausgeschiedenen. Alle auf dem Server können dessen Rangliste sehen und posten.

    Ein beendetes Spiel können seine Spieler, sein Erzähler, die Admins dieses Servers und der Betreiber dieses Bots exportieren. Exporte enthalten Namen, aber keine IDs. Nichts, was du schreibst, wird zum Trainieren eines Modells verwendet.

    Spiele bleiben <b>{ in_days }</b> gespeichert und werden dann gelöscht, eine Wertung zusammen mit ihrem letzten Spiel. Die Daten eines Servers werden <b>{ $removed } Tage</b>, nachdem ich von ihm entfernt wurde, gelöscht.

    Mit /tipoff data bekommst du eine Kopie. /tipoff erase löscht deine Daten. Mit /tipoff report erreichst du den Betreiber dieses Bots.
privacy-voice = In Spielen mit Agenten geht der öffentliche Chat auch an ein Sprachmodell, das ihre Nachrichten formuliert.
privacy-contact = Kontakt: { $contact }
privacy-copy = Alles, was über dich gespeichert ist.
privacy-confirm = Das löscht deine ID, deinen Namen, deine Nachrichten, deine Statistiken und deine Wertungen aus allen beendeten Spielen, auf allen Servern. Es beendet auch deine wöchentlichen Runden und streicht deine Anmeldungen. Deine Plätze und Stimmen bleiben ohne Namen erhalten, damit die anderen ihre Spiele behalten. Das lässt sich nicht rückgängig machen.
privacy-erased =
    Erledigt. Du wurdest aus { $count ->
        [one] einem Spiel
       *[other] { $count } Spielen
    } gelöscht.
privacy-unfinished =
    { $count ->
        [one] Ein Spiel läuft noch, deshalb habe ich es nicht angerührt. Lösche noch einmal, wenn es vorbei ist.
       *[other] { $count } Spiele laufen noch, deshalb habe ich sie nicht angerührt. Lösche noch einmal, wenn sie vorbei sind.
    }
privacy-reported = Danke. Der Betreiber dieses Bots kann deine Meldung lesen, zusammen mit deiner ID.
