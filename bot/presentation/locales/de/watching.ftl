### Narrators and spectators.

watch-lobby_narrator = 📖 <b>{ $name }</b> erzählt und sieht alle Rollen, Nachtaktionen und privaten Chats.
watch-lobby_spectators =
    { $count ->
        [0] 👀 Zuschauer sehen keine Rollen, können aber mit den Ausgeschiedenen reden.
       *[other] 👀 Zuschauer ({ $names }) sehen keine Rollen, können aber mit den Ausgeschiedenen reden.
    }
watch-narrating = Du bist Erzähler und Host und spielst selbst nicht mit. Rollen und Nachtaktionen bekommst du per DM. Erzählen kannst du mit /say.
watch-narrating_dm = Du erzählst die Partie { $game } in { $channel }. Ihre Geheimnisse erfährst du hier.
watch-spectating = Du schaust zu. Neuigkeiten und den Chat der Ausgeschiedenen bekommst du per DM, und dort kannst du auch antworten. Solange du zuschaust und sobald das Spiel läuft, kannst du keinen Platz einnehmen.
watch-spectating_dm = Du schaust bei der Partie { $game } in { $channel } zu. Was du hier schreibst, geht an die Ausgeschiedenen.
watch-without_dms = ⚠️ Ich kann dir keine DMs schicken, aber der Button <b>Meine Rolle</b> zeigt alles, was darin stünde.
watch-title_narrator = Erzähler
watch-title_spectator = Zuschauer
watch-you_narrator = Du siehst alles. Bitte verrate nichts.
watch-you_spectator = Du schaust zu und kannst mit den Ausgeschiedenen reden. Bitte verrate nichts.
watch-phase = <b>{ $phase }</b>
watch-role = { $mark } <b>{ $player }</b>: { $role }
watch-informer = <b>{ $player }</b> ist der Spitzel.
watch-used = { $player } · { $action }: { $targets }
watch-removed = <b>{ $name }</b> schaut nicht mehr zu und kann in diesem Spiel nicht zurückkommen.

button-narrate = Erzählen
button-watch = Zuschauen
button-late_watch = Zuschauen
button-late_join = Auf die Ersatzbank
button-write_narrator = Etwas erzählen
button-write_spectator = An Ausgeschiedene

refused-already_watching = Du schaust bei diesem Spiel schon zu. Mit /say redest du, und mit dem Befehl leave hörst du auf.
refused-has_narrator = { $name } erzählt dieses Spiel schon.
refused-leave_to_watch = Du hast hier einen Platz. Drück zuerst auf „Verlassen“.
refused-no_spectators = Der Host lässt bei diesem Spiel keine Zuschauer zu.
refused-nobody_seated = Es ist noch niemand beigetreten.
refused-not_watching = Du bist bei diesem Spiel weder Erzähler noch Zuschauer.
refused-playing_not_watching = Du hattest in diesem Spiel einen Platz und kannst deshalb nicht zuschauen.
refused-stopped_watching = Du schaust bei diesem Spiel nicht mehr zu und kannst nicht zurückkommen.
refused-too_many_spectators = Alle { $most } Zuschauerplätze in diesem Spiel sind besetzt.

setting-spectators = Zuschauer dürfen mit den Ausgeschiedenen reden
