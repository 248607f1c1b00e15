### What happens at a table, for every front end.

card-heading = Deine Rolle
card-title = Du bist <b>{ with_article }</b>.
card-alias = An diesem Tisch heißt du <b>{ $player }</b>. Behalte das für dich.
card-team = Mit dir { $team_within }: <b>{ $players }</b>.
card-informer = <b>{ $player }</b> ist der Spitzel und weiß es nicht. Wenn du entkommst, aber kein Dorfbewohner gegen den Spitzel stimmt, verrät er dich, und niemand bekommt die Münzen.
card-no_vote = Du hast keine Stimme. Das kann niemand sehen.
card-trait = • { $text }
card-out = Du bist ausgeschieden. Bitte bleib still, bis das Spiel vorbei ist.
card-night_log = <b>Im Geheimen</b>
card-findings = <b>Was du erfahren hast</b>
card-will = Dein Testament: { $text }
card-teammate = { $player } ({ $role })
card-same_role = { $player }
card-unconfirmed_team = Deine { $team }, deren Seite du nicht kennst: <b>{ $players }</b>.
card-chosen = { $action }: <b>{ $targets }</b>

event-dealt = 🎭 Die Rollen sind verteilt: { $players } Spieler, darunter { $deceivers }.
event-deceivers_mafia =
    { $count ->
        [one] ein Mafiamitglied
       *[other] { $count } Mafiamitglieder
    }
event-deceivers_pirate = ein Pirat
event-say = <b>{ $player }:</b> { $text }
event-whisper = 🌙 <b>{ $player }:</b> { $text }
event-ghost = 👻 <b>{ $player }:</b> { $text }
event-narrate = 📖 <b>Erzähler:</b> { $text }
event-spectator = 👀 <b>{ $name }</b> (schaut zu): { $text }
event-spectate = 👀 <b>{ $name }</b> schaut zu und liest mit, was die Ausgeschiedenen schreiben.
event-someone = Jemand
event-agreed = ⏩ Alle sind bereit. In { $time } geht es weiter.
event-out_vote = ⚖️ <b>{ $player }</b> wird rausgewählt.
event-out_night = 💀 <b>{ $player }</b> wurde in der Nacht ausgeschaltet.
event-out_left = 🚪 <b>{ $player }</b> hat das Spiel verlassen.
event-out_role = Die Rolle: <b>{ $role }</b>.
event-will = 📜 <b>{ $player }</b> hinterlässt ein Testament: { $text }
event-will_written = { $player } schreibt ein Testament: { $text }
event-found = { $player } erfährt: { $text }
event-lineup = Im Spiel: { $roles }.
event-counted =
    { $count ->
        [one] { $role }
       *[other] { $count } × { $role }
    }
event-chaos = Es herrscht Chaos: Jede Rolle kann im Spiel sein.
event-out_removed = 🚪 { $who } hat <b>{ $player }</b> entfernt.
event-dead_removed = 🚪 { $who } hat <b>{ $player }</b> aus dem Chat der Ausgeschiedenen entfernt.
event-paused = ⏸️ { $who } hat das Spiel pausiert.
event-more_time = ▶️ { $who } lässt die Uhr laufen: noch { $time }.
event-resumed = ▶️ Die Uhr läuft: noch { $time }.
event-guess_on = ⏱️ Ich war weg, deshalb habt ihr mehr Zeit, die Agenten zu erraten.
event-blocked = 🚫 Discord hat eine Nachricht von <b>{ $player }</b> blockiert. Niemand hat sie gesehen, und sie steht nicht im Protokoll.
event-unread = ⚠️ Ich war weg und darf den Verlauf dieses Kanals nicht lesen. Was ihr inzwischen geschrieben habt, steht deshalb nicht im Protokoll. Bitte wiederholt es. Ein Admin kann das verhindern, indem er mir <b>Nachrichtenverlauf anzeigen</b> erlaubt.
event-substitute = { $player } ({ $name })
event-idle = 💤 <b>{ $player }</b>, du hast den ganzen Tag weder geredet noch abgestimmt. Nach einem zweiten solchen Tag kann dein Platz neu vergeben werden.
event-tie = 🎲 Gleichstand, also hat das Los entschieden.
event-quiet_night = In der Nacht wurde niemand ausgeschaltet.
event-quiet_day = Niemand wurde rausgewählt.
event-muted = 🔇 { $who } hat <b>{ $player }</b> stummgeschaltet.
event-unmuted = 🔊 { $who } lässt <b>{ $player }</b> wieder reden.
event-unmasked = 👁️ Ein Moderator, der nicht mitspielt, hat nachgesehen, wer <b>{ $player }</b> ist.
event-hint = Hinweis für { $player }: { $suspects }
event-guess = { $player } vermutet als Agenten: { $agents }
event-mark = { $player } markiert als Lügen: { $lies }
event-mark_none = { $player } markiert keine Nachricht als Lüge.
event-quoted = „{ $text }“
event-agents = Agenten: { $agents }
event-nobody = niemand
    .dative = niemandem
event-agent = { $player } 🤖
event-confirm = 😇 Alle erfahren, dass <b>{ $player }</b> <b>{ with_article }</b> ist.
event-out_day = 💀 <b>{ $player }</b> scheidet aus.
event-role = { with_article }

official-host = Der Host
official-moderator = Ein Moderator
official-playing_moderator = Ein mitspielender Moderator
official-named = <b>{ $player }</b> (moderiert und spielt mit)

handover-idle = <b>{ $player }</b> war inaktiv
handover-left = <b>{ $player }</b> ist gegangen
handover-removed = { $who } hat <b>{ $player }</b> entfernt
handover-named = 🔁 { $gone }, deshalb übernimmt <b>{ $name }</b> den Platz. Beide Namen gelten.
handover-person = 🔁 { $gone }, deshalb übernimmt ein Ersatzspieler den Platz.
handover-agent = 🔁 { $gone }, deshalb übernimmt ein Agent den Platz.

end-bystanders = 🎉 Die { -bystanders } gewinnen
end-mafia = { -mafia_mark } Die Mafia gewinnt
end-villagers = 🎉 Die Dorfbewohner gewinnen
end-pirate = 🏴‍☠️ Der Pirat entkommt mit dem Schatz
end-nobody = ⚓ Niemand gewinnt
end-jester = 🃏 Der { role-jester } gewinnt
end-killer = 🪓 Der Serienmörder gewinnt
end-turned_in = Der Pirat ist entkommen, doch der Spitzel bekam keine Stimme und hat ihn verraten.
end-abandoned = 🛑 Das Spiel wurde abgebrochen
end-idle = Drei Runden lang hat niemand getötet und niemand abgestimmt.
end-stalemate = Dreißig Runden lang ist niemand ausgeschieden.
end-stopped = Es wurde beendet.
end-stopped_by = { $who } hat es beendet.
end-deserted = Alle Menschen sind gegangen.
end-uncounted = Jemand am Tisch hat als Moderator einen Mitspieler stummgeschaltet oder entfernt. Das Spiel zählt deshalb nicht für die Statistik.
end-channel = Der Bot kann im Kanal des Spiels nicht mehr schreiben.
end-too_few = Es sind zu wenige Spieler übrig.
end-error = Im Bot ist etwas schiefgegangen. Das Protokoll des Spiels bleibt erhalten.
end-accused = Die Wahl fiel auf <b>{ $player }</b>.
end-no_accused = Die Wahl fiel auf niemanden.
end-informer = <b>{ $player }</b> war der Spitzel.
end-seat = { $mark } <b>{ $player }</b> war { with_article }{ $notes }
end-voted = stimmte gegen { $target }
end-coins =
    { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }
end-guess = Wer war ein Agent? Ratet jetzt: Die Masken fallen { $when }.
end-reveal = 🎭 Die Masken fallen
end-was = <b>{ $player }</b> war { $names }
end-an_agent = ein Agent 🤖
end-then = { $first }, dann { $second }
end-guesses = für einen Agenten gehalten: { $count } von { $of }
end-footer = Spiel { $game }
end-survivor = 🛟 Der Überlebende gewinnt
end-executioner = 🎯 Der Henker gewinnt
end-witch = 🧙 Die Hexe gewinnt

hint-title = 🔎 Dein Hinweis · { $phase }
hint-chance = Ohne Indizien lägen alle bei { $chance }.
hint-thin = <b>Bisher gibt es kaum Indizien</b>, das hier ist also fast nur geraten.
hint-suspect = <b>{ $player }</b> · { $p }
hint-certain = { $p } (sicher)
hint-team = Wahrscheinlichstes Team: <b>{ $players }</b> · { $p }
hint-reason = ↳ { $reason }
hint-rest = Weniger wahrscheinlich: { $players }
hint-footer = Hinweise liegen oft daneben. Auch die Bösen bekommen einen, ihn zu zeigen beweist also nichts.
hint-transfer = Die Prozentwerte wurden nicht an Spielen wie diesem gemessen.

menu-nobody = Niemand
menu-vote = 🗳️ Stimme gegen …
menu-topic = Einen fertigen Satz sagen …
menu-about = Über wen?
menu-sentence = Wähle einen Satz
menu-guess = Wähle alle, die du für Agenten hältst
menu-lies = Wähle deine Nachrichten, die gelogen waren. Das kommt ins Protokoll des Spiels.
menu-line = Deine Nachricht
menu-setup = Eigene Rollen
menu-switches = Weitere Regeln
menu-length = { $phase }: Dauer, etwa 90s, 5m oder 8h
menu-roles = Rollen (der Rest sind { -bystanders })
menu-roles_example = { role-godfather }, { role-mafioso }, { role-detective }, { role-doctor }
menu-second = Und wen noch?
menu-confirm = { $action }: { $targets }? Es gibt kein Zurück.
menu-yes = Ja
menu-no = Nein
menu-action = Was tust du?
menu-settings_tie = Bei Gleichstand
menu-settings_opening = Die erste Phase
