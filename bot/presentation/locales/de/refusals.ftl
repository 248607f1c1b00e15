### Why something was not done.

refused-ability_changed = Deine Möglichkeiten haben sich geändert, deshalb hat das nicht gezählt. Unter <b>Meine Rolle</b> siehst du, was du jetzt tun kannst.
refused-already_begun = Dieses Spiel läuft schon. Beim nächsten kannst du mitspielen.
refused-already_sent = Diese Nachricht wurde schon gesendet.
refused-already_joined = Du bist schon dabei.
refused-ask_later = Fragen kannst du nur während der offenen Diskussion stellen.
refused-barred = Du hast bei diesem Spiel erzählt, zugeschaut oder moderiert und kannst deshalb nicht mitspielen.
refused-too_many_seats = Du hast schon { $most } Plätze, mehr geht nicht. Gib zuerst einen auf.
refused-ending_early = Alle waren bereit, deshalb endet diese Phase gleich.
refused-busy = Dafür habe ich gerade zu viel zu tun. Bitte versuch es in einer Minute noch einmal.
refused-cannot_post = Ich kann hier nicht schreiben. Falls das ein privater Thread ist, erwähne mich darin und versuch es noch einmal.
refused-channel_taken = In diesem Kanal gibt es schon ein Spiel. Nimm einen anderen Kanal oder einen Thread.
refused-channel_not_allowed = Auf diesem Server wird in { $channels } gespielt.
refused-empty_line = Da steht kein Text.
refused-export_denied = Das bekommen nur die Spieler dieses Spiels und die Admins des Servers.
refused-export_too_large = Dieser Export ist zu groß für Discord. Frag den Betreiber des Bots danach.
refused-game_over = Dieses Spiel ist vorbei.
refused-guessing_over = Das Raten ist vorbei.
refused-hint_failed = Der Detektor ist ausgefallen, deshalb gibt es gerade keinen Hinweis.
refused-host_full = Ich leite schon so viele Spiele, wie ich kann. Bitte versuch es in ein paar Minuten noch einmal.
refused-host_only = Das darf nur der Host oder ein Moderator.
refused-left_server = Du bist nicht mehr auf dem Server dieses Spiels.
refused-line_too_long = Eine Nachricht darf höchstens { $most } Zeichen haben.
refused-lobby_closed = Diese Lobby ist geschlossen.
refused-missing_permissions = Ich brauche hier diese Berechtigungen: <b>{ $names }</b>. Ein Admin kann sie mir unter <b>Kanal bearbeiten</b> und <b>Berechtigungen</b> geben.
refused-moderator_only = Dafür brauchst du die Berechtigung „Mitglieder im Timeout“ oder „Nachrichten verwalten“.
refused-moderator_playing = Du spielst selbst mit und darfst deshalb nicht hinter eine Maske schauen.
refused-muted = Ein Moderator hat dich in diesem Spiel stummgeschaltet.
refused-no_finished_game = Du hast auf diesem Server kein beendetes Spiel zum Exportieren.
refused-no_game = Hier gibt es kein Spiel. Eröffne eins mit /mafia start oder /pirate start.
refused-no_hint_at_night = Hinweise gibt es tagsüber.
refused-no_hints = In diesem Spiel gibt es keine Hinweise.
refused-manager_only = Das geht nur auf einem Server und mit der Berechtigung „Server verwalten“.
refused-retention_limit = Der Betreiber dieses Bots speichert Spiele höchstens { in_days }.
refused-too_many_channels = Die Liste fasst höchstens { $most } Kanäle.
refused-too_many_pings = Auf diesen Kanal warten schon { $most } Leute.
refused-too_many_reports = Du kannst { $most } Meldungen pro Tag senden.
refused-no_lines = Du hast in diesem Spiel nichts gesagt.
refused-no_seat = Du bist gerade in keinem Spiel. Probier auf einem Server /mafia start.
refused-no_such_game = Dieses Spiel kenne ich auf diesem Server nicht.
refused-no_talk_night = Es ist Nacht, und du schläfst.
refused-no_talk_vote = Die Diskussion ist vorbei. Jetzt wird abgestimmt.
refused-no_vote_day = Es ist niemand mehr da, gegen den du stimmen könntest.
refused-no_vote_night = Heute Nacht hast du nichts zu wählen. Abgestimmt wird ab dem Morgengrauen.
refused-no_vote_talk = Abgestimmt wird nach der Diskussion.
refused-no_vote_vote = An einem Vierertisch hat der Pirat keine Stimme. Niemand sieht, dass du nicht abgestimmt hast.
refused-not_alone = Vorspulen kann nur, wer allein spielt.
refused-not_asked = Diese Frage geht an <b>{ $player }</b>.
refused-not_begun = Das Spiel hat noch nicht begonnen.
refused-not_masked = Das geht nur an maskierten Tischen.
refused-not_over = Das muss bis zum Ende des Spiels warten.
refused-not_playing = Du spielst in diesem Spiel nicht mit.
refused-not_your_line = Du kannst nur deine eigenen Nachrichten markieren.
refused-no_wills = In diesem Spiel gibt es keine Testamente. Der Host kann sie in der Lobby unter „Einstellungen“ einschalten.
refused-not_paused = Das Spiel ist nicht pausiert.
refused-paused = Das Spiel ist pausiert.
refused-post_refused = Discord hat meine Nachricht abgelehnt (Code { $code }), die Lobby ist also <b>nicht</b> offen. Den Grund sieht der Betreiber dieses Bots.
refused-pirate_setup = Für Pirat gibt es die Setups { setup_name-basic } und { setup_name-informer }, aber nicht „{ $word }“.
refused-runoff_only = Zur Wahl stehen nur die, die gleichauf lagen.
refused-duration = „{ $text }“ ist keine Dauer. Schreib sie etwa so: 90s, 5m oder 8h.
refused-phase_length = Eine Phase dauert zwischen { $least } und { $most }.
refused-phase_over = Zu spät: Diese Phase ist vorbei.
refused-seated_elsewhere = Du hast einen Platz in einem anderen Spiel. Spiel es erst zu Ende oder gib den Platz mit /{ $kind } leave in <#{ $channel }> auf.
refused-setup_lonely = Die Rolle { $role } gibt es nicht allein: Nimm zwei davon oder keine.
refused-setup_misspelt = Es gibt keine Rolle und kein Setup namens „{ $word }“. Meinst du „{ $close }“?
refused-setup_needs = Dieses Setup braucht mindestens { $least } Spieler, nicht { $count }.
refused-setup_no_mafia = In einem Setup muss außer dem { role-traitor } noch jemand { -to_mafia } gehören, etwa ein { role-mafioso }.
refused-setup_only_one = Die Rolle { $role } darf in einem Setup nur einmal vorkommen.
refused-setup_too_large = Ein Setup hat höchstens { $most } Rollen, davon höchstens { $mafia } { team-mafia.within }.
refused-setup_too_long = Ein Setup darf höchstens { $most } Zeichen lang sein.
refused-setup_unknown = Es gibt keine Rolle und kein Setup namens „{ $word }“. Die Setups: { $setups }. Die Rollen: { $roles }.
refused-self_question = Frag jemand anderen.
refused-self_vote = Du kannst nicht gegen dich selbst stimmen.
refused-slow_mode = Der Kanal ist im Slow-Modus, deshalb wurde das nicht gesendet. In { $seconds } s kannst du wieder reden.
refused-stopping = Ich fahre gerade herunter, deshalb hat das nicht gezählt. Die Spiele gehen weiter, wenn ich zurück bin.
refused-table_size = Dieses Spiel ist für { $least } bis { $most } Spieler, nicht für { $count }.
refused-timed_out = Du bist auf diesem Server im Timeout, deshalb kann ich das nicht weitergeben. Das Timeout endet { $when }.
refused-target_gone = Diese Person ist nicht mehr im Spiel.
refused-teammate_vote = Du kannst niemanden aus deinem eigenen Team wählen.
refused-too_few_deceivers =
    Wenn die Agenten immer zu den Guten gehören, braucht dieser Tisch { $count ->
        [one] einen Menschen.
       *[other] { $count } Menschen.
    }
refused-too_many_moves = Das Limit von { $most } pro Phase ist erreicht.
refused-unknown_player = Ich weiß nicht, wen du meinst. Wähle jemanden aus der Liste.
refused-which_game = Du bist in mehreren Spielen. Nutze den Befehl in dem, das du meinst: { $channels }.
refused-which_player = Das passt auf mehrere: { $players }. Wen meinst du?
refused-you_are_out = Du bist aus diesem Spiel ausgeschieden.
refused-vote_closed = Die Abstimmung ist geschlossen. Was du jetzt tun kannst, steht unter <b>Meine Rolle</b>.
refused-self_target = Du kannst dich nicht selbst wählen.
refused-target_count =
    Wähle genau { $count ->
        [one] eine Person.
       *[other] { $count } verschiedene Personen.
    }
refused-target_needed = Wähle eine Person.
refused-role_unknown = Es gibt keine Rolle namens „{ $word }“. Die Rollen: { $roles }.
refused-role_misspelt = Es gibt keine Rolle namens „{ $word }“. Meinst du „{ $close }“?
refused-role_wrong_side =
    { $deceives ->
        [1] Die Rolle { $role } gibt es auf der Seite der { -mafia } nicht.
       *[0] Die Rolle { $role } gibt es auf der Seite der { -bystanders } nicht.
    }
refused-modifier_count = Eine Rolle kann 1 bis { $most } Einsätze haben.
refused-modifier_needs_ability = „{ $modified }“ geht nicht: Die Rolle hat keine eigene Fähigkeit, die sich aufbrauchen ließe.
refused-modifier_needs_night_ability = „{ $modified }“ geht nicht: Die Rolle hat keine eigene Nachtfähigkeit.
refused-modifier_conflict = „{ $modified }“ geht nicht: Das widerspricht sich.
refused-modifier_redundant = „{ $modified }“ ist dasselbe wie „{ $role }“. Lass den Zusatz weg.
refused-old_control = Dieser Button ist zu alt. Nimm einen an einer neueren Nachricht.
refused-no_claims = In diesem Spiel gibt es keine Rollen, die man behaupten könnte.
refused-claim_not_now = Behaupten kannst du nur etwas, solange alle reden können.
refused-claim_empty = Nenne eine Rolle, ein Ergebnis oder beides.
refused-claim_incomplete = Zu einem Ergebnis gehören die Person und das, was du herausgefunden hast.
refused-claim_result_unknown = Dieses Ergebnis kenne ich nicht. Wähle eins aus der Liste.
refused-claim_lists_nobody = Weitere Personen nennt nur ein Ergebnis über Besuche.
refused-claim_and_withdrawal = Nimm erst die alte Behauptung zurück und stell dann die neue auf.
