### Lobbies, sign-ups and schedules.

lobby-title = { $game } · Mitspieler gesucht
lobby-title_sign_up = { $game } · Anmeldung geöffnet
lobby-starts = 📅 <b>Beginn:</b> { $when }
lobby-weekly = 🔁 <b>Jede Woche.</b> Nächster Termin: { $when }
lobby-sign_up = Drück auf <b>Mitspielen</b>, um dich anzumelden. Du wirst per DM erinnert, und das Spiel beginnt von selbst.
lobby-steps = Drück auf <b>Mitspielen</b>. Sind alle da, drückt der Host auf <b>Starten</b>.
lobby-players = <b>Spieler ({ $count } von { $most }):</b> { $players }
lobby-waiting = <b>Warteliste:</b> { $players }
lobby-host = { $player } (Host)
lobby-masked = 🎭 <b>Maskierter Tisch.</b> Niemand sieht, wer beitritt, und alle spielen unter Decknamen.
lobby-agents_hidden = 🤖 Es können KI-Agenten mitspielen. Auf welchen Plätzen, erfahrt ihr nicht.
lobby-agents_open =
    🤖 Startet ihr jetzt, { $count ->
        [one] spielt ein KI-Agent mit.
       *[other] spielen { $count } KI-Agenten mit.
    }
lobby-agents_honest = Agenten gehören in diesem Spiel nie zu den Bösen.
lobby-agents_english = 🤖 Agenten sprechen Englisch und verstehen nur Englisch und die fertigen Sätze.
lobby-least = Es braucht mindestens { $least } Spieler.
lobby-lengths = ⏱️ { $lengths }
lobby-setup = 🃏 { $setup }
lobby-roles_of_a_kind = { $count } × { $role }
lobby-rule = • { $rule }
lobby-footer = Namen, Spielchat, Nachtchat und Stimmen werden gespeichert, und Spieler können sie exportieren. Siehe /tipoff privacy.
lobby-closed = Diese Lobby ist geschlossen. { $why } { $next }
lobby-length = { $phase } { $time }

duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s
duration-pair = { $first } { $second }

closed-empty = Es war niemand mehr da.
closed-idle = Dort ist { $time } lang nichts passiert.
closed-stopped = Der Host hat das Spiel abgesagt.
closed-moderated = Ein Moderator hat das Spiel abgesagt.
closed-channel = Ich kann in ihrem Kanal nicht mehr schreiben.
closed-no_room = Bis lange nach der Startzeit war kein Platz für das Spiel.
closed-missed = Ich war bis lange nach der Startzeit offline.
closed-open_another = Öffne eine neue Lobby mit /{ $kind } start.
closed-next_week = Dafür öffnet die Anmeldung für nächste Woche.
closed-lapsed =
    { $count ->
       *[other] Das sind { $count } Wochen ohne Spiel, deshalb endet die wöchentliche Runde.
    }
closed-weekly_lost = Die wöchentliche Runde ist beendet.

setting-limit =
    { $most ->
       *[other] Bis zu { $most } Spieler, danach Warteliste
    }
setting-skill_beginner = Agenten spielen wie Anfänger
setting-skill_casual = Agenten spielen locker
setting-skill_expert = Agenten geben ihr Bestes
setting-theme = Thema: { $theme }

menu-settings_limit = Höchstzahl der Spieler
menu-settings_skill = Spielstärke der Agenten
menu-settings_theme = Das Thema
menu-saved = 💾 { $name }
menu-saved_setups = Gespeichertes Setup nutzen …
menu-save_as = Diese Einstellungen speichern
menu-setup_name = Ein Name dafür
menu-remove = Jemanden entfernen …
menu-start_time = Wann? Etwa: Freitag 20:00 Berlin, wöchentlich
menu-call_off = Ein Spiel absagen …
menu-end_weekly = Eine wöchentliche Runde ganz beenden …

button-join = Mitspielen
button-leave = Verlassen
button-begin = Starten
button-settings = Einstellungen
button-timers = Zeiten
button-custom = Eigene Rollen
button-again = Revanche
button-balance = Balance
button-save_as = Speichern als …
button-table_page = Spieler und Zeit ▸
button-rules_page = ◂ Regeln
button-start_time = Startzeit
button-readmit = Entfernte zulassen
button-begin_now = Jetzt starten
button-cannot_come = Ich kann nicht
button-calls_off = Abbestellen
button-calls_on = Revanchen wieder melden

reply-opened = Die Lobby ist offen, und du bist als Host dabei. Drück auf <b>Starten</b>, wenn alle da sind.
reply-joined = Du bist dabei. Deine Rolle kommt per DM.
reply-opening = Discord nimmt meine Nachrichten gerade nicht an. Sobald es wieder geht, erscheint die Lobby mit dir als Host.
reply-substitute = Das Spiel läuft schon, du sitzt also auf der Ersatzbank. Wird ein Platz frei, schicke ich dir die Rolle per DM.
reply-scheduled = Das Spiel beginnt am { $when }. Die Anmeldung ist offen, und du bist als Host dabei.
reply-scheduled_weekly = Das Spiel findet jede Woche statt, zuerst am { $when }. Die Anmeldung ist offen, und du bist als Host dabei.
reply-your_zone = Zeitzone: { $zone }.
reply-signed_up = Du bist für { $when } angemeldet. Ich erinnere dich per DM.
reply-waiting = Der Tisch ist voll, du stehst also auf der Warteliste. Wird ein Platz frei, schicke ich dir eine DM.
reply-without_reminders = Erinnern kann ich dich aber nicht, merk dir also den Termin.
reply-begin_early = Das Spiel ist für { $when } angesetzt, vielleicht sind also noch nicht alle da. Trotzdem jetzt starten?
reply-removed = <b>{ $name }</b> ist aus dieser Lobby entfernt und kann ihr nicht wieder beitreten.
reply-removed_masked = Diese Person ist jetzt aus der Lobby ausgeschlossen. Ob sie beigetreten war, erfährst du nicht.
reply-removed_nobody = Diese Person kann der Lobby jetzt nicht mehr beitreten.
reply-readmitted = Wer entfernt wurde, kann wieder beitreten.
reply-calls_off = Ich schicke dir keine DMs mehr zu Revanchen.
reply-calls_on = Ich schicke dir eine DM, wenn es zu einem Spiel, bei dem du gerade dabei warst, eine Revanche gibt.
reply-ping_on = Ich schicke dir eine einzige DM, wenn hier die nächste Lobby öffnet. Zum Abbestellen nutze den Befehl noch einmal.
reply-ping_off = Ich schicke dir keine DM zur nächsten Lobby.

dm-welcome = Du spielst in { $channel } eine Partie { $game } mit. Deine Rolle bekommst du hier.
dm-standing_by = Du sitzt für die Partie { $game } in { $channel } auf der Ersatzbank. Wird ein Platz frei, bekommst du hier die Rolle.
dm-ping = In { $channel } hat eine Lobby für { $game } geöffnet.
dm-signed_up = Du bist für { $game } in { $channel } angemeldet. Deine Erinnerungen und deine Rolle bekommst du hier.
dm-waiting = Du stehst auf der Warteliste für { $game } in { $channel }. Wird ein Platz frei, erfährst du es hier.
dm-reminder = ⏰ Deine Partie { $game } in { $channel } beginnt am { $when }.
dm-rescheduled = 📅 Deine Partie { $game } in { $channel } hat einen neuen Termin: { $when }.
dm-delayed = Deine Partie { $game } in { $channel } verspätet sich, weil noch ein anderes Spiel läuft. Ich sage dir Bescheid, kurz bevor es losgeht.
dm-not_begun = Es ist Zeit für { $game } in { $channel }, aber für einen automatischen Start sind zu wenige Leute frei. Die Lobby bleibt noch eine Weile offen, und der Host kann auf <b>Starten</b> drücken.
dm-moved_up = In { $channel } ist ein Platz frei geworden, und er gehört dir. Deine Rolle für { $game } bekommst du hier.
dm-moved_down = Der Tisch in { $channel } wurde verkleinert, deshalb stehst du jetzt auf der Warteliste.
dm-busy = Du bist in einem anderen Spiel, deshalb wurde dein Platz bei { $game } in { $channel } freigegeben.
dm-no_seat = { $game } hat in { $channel } begonnen, und für dich ist kein Platz frei geworden.
dm-removed = Du wurdest aus der Lobby für { $game } in { $channel } entfernt.
dm-closed = Die Lobby für { $game } in { $channel } ist geschlossen. { $why } { $next }
dm-rematch = 🔁 In { $channel } gibt es eine Revanche zu deiner Partie { $game }. Drück dort auf <b>Mitspielen</b>.

schedule-title = Geplante Spiele
schedule-none = Es ist nichts geplant.
schedule-footer = Plane eins mit /{ $kind } start at: Freitag 20:00
schedule-once =
    <b>{ $number }. { $game }</b> in { $place }
    { $when }
schedule-weekly =
    <b>{ $number }. { $game }</b>, jede Woche, in { $place }
    { $when }
schedule-sign_up = { $when } · [Anmelden]({ $link })
schedule-under_way = Das Spiel dieser Woche läuft. Danach öffnet die Anmeldung für das nächste.
schedule-option = { $number }. { $game }
schedule-called_off = Das Spiel ist abgesagt, und alle Angemeldeten bekommen Bescheid.
schedule-skipped = Dieser Termin ist abgesagt, und alle Angemeldeten bekommen Bescheid. Dafür öffnet die Anmeldung für die Woche darauf.
schedule-ended = Diese wöchentliche Runde ist beendet.
schedule-gone = Dieses Spiel hat schon begonnen oder ist geschlossen.

setups-title = Gespeicherte Setups ({ $count } von { $most })
setups-none = Dieser Server hat noch keine gespeichert.
setups-entry = 💾 <b>{ $name }</b> · { $setup }
setups-how = Spiele eins mit /{ $kind } start setup:NAME und sieh dir seine Balance mit /{ $kind } setups setup:NAME an. Moderatoren speichern die Einstellungen einer Lobby unter <b>Einstellungen</b> und <b>Speichern als …</b>
setups-saved = Gespeichert als <b>{ $name }</b>. Alle hier können es unter /{ $kind } start setup auswählen.
setups-replaced = Gespeichert. Das bisherige Setup <b>{ $name }</b> wurde ersetzt.
setups-deleted = <b>{ $name }</b> ist gelöscht.

balance-title = Simulierte Balance, { $count } Spieler
balance-agents =
    { $count ->
        [one] <b>Agenten auf allen Plätzen</b>, ein Spiel
       *[other] <b>Agenten auf allen Plätzen</b>, { $count } Spiele
    }
balance-random =
    { $count ->
        [one] <b>Zufällige Züge</b>, ein Spiel
       *[other] <b>Zufällige Züge</b>, { $count } Spiele
    }
balance-too_few = Das reicht noch nicht für eine Aussage.
balance-share = { $ending }: <b>{ $rate }</b> ({ $low }–{ $high })
balance-footer = Hier haben keine Menschen gespielt, und eure Spiele können anders laufen: Nutze die Zahlen, um Setups zu vergleichen. Die Spannen sind 95-%-Intervalle. Frag noch einmal, dann kommen weitere Spiele dazu.

refused-channel_booked = In diesem Kanal beginnt gleich ein geplantes Spiel. Spiel dort mit oder nimm einen anderen Kanal oder einen Thread.
refused-starts_too_close = In diesem Kanal beginnt ein anderes Spiel mit höchstens { $minutes } Minuten Abstand. Wähle eine andere Zeit oder einen anderen Kanal.
refused-too_many_schedules = Ein Server kann höchstens { $most } Spiele planen. Sag zuerst eins ab.
refused-stop_schedule = Hier läuft kein Spiel. Ein geplantes sagst du mit /{ $kind } schedules ab.
refused-not_your_schedule = Das darf nur, wer das Spiel geplant hat, oder ein Moderator.
refused-waiting_list_full = Der Tisch ist voll, und die Warteliste mit { $most } Plätzen auch.
refused-removed = Du wurdest aus diesem Spiel entfernt.
refused-remove_self = Wenn du selbst gehen willst, drück auf <b>Verlassen</b>.
refused-too_many_removed = Eine Lobby kann höchstens { $most } Leute ausschließen. Lass sie zuerst wieder zu.
refused-time_unreadable = „{ $text }“ verstehe ich nicht als Zeitangabe. Schreib es etwa so: Freitag 20:00, 20:30, 15. Januar 19:00, in 2 Stunden.
refused-time_of_day = Um wie viel Uhr an diesem Tag? Schreib es dazu, etwa: Freitag 20:00.
refused-time_ambiguous = Meinst du { $time } morgens oder { $time } abends? Schreib es dazu.
refused-date_ambiguous = „{ $text }“ ist je nach Land ein anderer Tag. Schreib den Monat aus, etwa: 3. April.
refused-no_such_date = Diesen Tag gibt es nicht. Prüfe das Datum und ob der Wochentag dazu passt.
refused-time_past = „{ $text }“ ist schon vorbei.
refused-time_far = Ein Spiel lässt sich höchstens { $most } Tage im Voraus planen.
refused-only_weekly = Ein Spiel kann sich einmal pro Woche wiederholen, etwa: jeden Freitag 20:00. Plane weitere Tage einzeln.
refused-weekly_needs_time = Eine wöchentliche Runde braucht eine Startzeit. Gib <b>at</b> an, etwa: Freitag 20:00.
refused-zone_needed = Ich kenne deine Zeitzone noch nicht. Schreib deine Stadt hinter die Zeit, etwa: Freitag 20:00 Berlin. Ich merke sie mir.
refused-zone_unknown = Eine Zeitzone namens „{ $text }“ kenne ich nicht. Versuch es mit einer Großstadt in deiner Nähe wie Berlin oder mit einer Angabe wie UTC+2.
refused-zone_close = Eine Zeitzone namens „{ $text }“ kenne ich nicht. Meinst du eine von diesen? { $zones }
refused-zone_several = „{ $text }“ kann mehrere Zeitzonen meinen. Nenne eine Stadt, etwa: { $zones }.
refused-too_many_setups = Ein Server kann pro Spiel höchstens { $most } Setups speichern. Lösche zuerst eins.
refused-no_such_setup = Dieser Server hat kein gespeichertes Setup namens „{ $name }“.
refused-setup_name = Ein Name braucht einen Buchstaben oder eine Ziffer und hat höchstens { $most } Zeichen.
refused-setup_name_taken = „{ $name }“ ist eins meiner eigenen Setups. Wähle einen anderen Namen.
refused-nothing_to_save = Gib unter <b>setup</b> an, was ich speichern soll, oder nutze den Befehl in einem Kanal mit einer Lobby oder einem Spiel.
refused-delete_alone = Nutze <b>delete</b> ohne die anderen Optionen.
