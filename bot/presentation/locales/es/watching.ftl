### Narrators and spectators.

watch-lobby_narrator = 📖 <b>{ $name }</b> narra, y ve todos los roles, las acciones nocturnas y los chats privados.
watch-lobby_spectators =
    { $count ->
        [0] 👀 Los espectadores no ven los roles, pero pueden hablar con los eliminados.
       *[other] 👀 Los espectadores ({ $names }) no ven los roles, pero pueden hablar con los eliminados.
    }
watch-narrating = Narras y organizas la partida, sin jugar en ella. Los roles y las acciones nocturnas te llegarán por MD. Ambienta la historia con /say.
watch-narrating_dm = Estás narrando la partida de { $game } en { $channel }. Sus secretos llegarán aquí.
watch-spectating = Estás mirando. Las novedades y el chat de los eliminados te llegarán por MD, y podrás responder allí. No puedes ocupar un puesto mientras miras, ni una vez empezada la partida.
watch-spectating_dm = Estás mirando la partida de { $game } en { $channel }. Lo que escribas aquí les llega a los eliminados.
watch-without_dms = ⚠️ No puedo enviarte MD, pero el botón <b>Mi rol</b> muestra todo lo que dirían.
watch-title_narrator = Narrador
watch-title_spectator = Espectador
watch-you_narrator = Lo ves todo. Por favor, no reveles nada.
watch-you_spectator = Estás mirando y puedes hablar con los eliminados. Por favor, no reveles nada.
watch-phase = <b>{ $phase }</b>
watch-role = { $mark } <b>{ $player }</b>: { $role }
watch-informer = El informante es <b>{ $player }</b>.
watch-used = { $player } · { $action }: { $targets }
watch-removed = <b>{ $name }</b> ya no está mirando y no puede volver a esta partida.

button-narrate = Narrar
button-watch = Mirar
button-late_watch = Mirar
button-late_join = Ser suplente
button-write_narrator = Ambientar
button-write_spectator = Escribir a eliminados

refused-already_watching = Ya estás mirando esta partida. Habla con /say, o deja de mirar con el comando leave.
refused-has_narrator = { $name } ya narra esta partida.
refused-leave_to_watch = Tienes un puesto aquí. Pulsa Salir primero.
refused-no_spectators = El anfitrión cerró esta partida a los espectadores.
refused-nobody_seated = Aún no se ha unido nadie.
refused-not_watching = No estás narrando ni mirando esta partida.
refused-playing_not_watching = Tuviste un puesto en esta partida, así que no puedes mirarla como público.
refused-stopped_watching = Dejaste de mirar esta partida y no puedes volver a ella.
refused-too_many_spectators = Esta partida admite { $most } espectadores y ya está llena.

setting-spectators = Los espectadores pueden hablar con los eliminados
