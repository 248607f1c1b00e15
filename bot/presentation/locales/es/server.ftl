### A server's settings and records, and a person's data.

percent = { $number } %

in_days =
    { $days ->
        [one] un día
       *[other] { $days } días
    }

server-title = Ajustes de este servidor
server-settings =
    <b>Canales:</b> { $channels }
    <b>Reparto predeterminado:</b> { $setup }
    <b>Tiempos predeterminados:</b> { $lengths }
    <b>Pistas:</b> { $hints }
    <b>Agentes:</b> { $agents }
    <b>Idioma:</b> { $language }
    <b>Tema:</b> { $theme }
    <b>Silencio (quiet):</b> { $quiet }
    <b>Detector:</b> { $detector }
    <b>Las partidas terminadas se guardan:</b> { in_days }
server-everywhere = todos
server-allowed = sí
server-off = no
server-quiet = sí; borro los mensajes de los eliminados y los que los jugadores escriben de noche
server-cannot_remove = ⚠️ <b>El silencio necesita el permiso Gestionar mensajes</b>, que me falta { $where }. Para dármelo: <b>Ajustes del servidor</b>, <b>Roles</b>, mi rol, <b>Permisos</b>, <b>Gestionar mensajes</b>. O para un solo canal: <b>Editar canal</b> y luego <b>Permisos</b>. Hasta entonces, esos mensajes no se borran.
server-here = en este canal
server-in_channels = en { $channels }
server-by_locale = { $language }, según el ajuste del servidor en Discord
server-footer = Cámbialos con las opciones de /tipoff settings. Se aplican a las salas nuevas.

# As Discord's settings name them.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensajes
permission-send_messages_in_threads = Enviar mensajes en hilos
permission-embed_links = Insertar enlaces
permission-attach_files = Adjuntar archivos

stats-title = Estadísticas de { $game } en este servidor
stats-share = { $part } de { $whole } ({ $percent })
stats-none = aún sin partidas
stats-you = <b>Tus victorias:</b> { $wins }
stats-honest = En un bando honesto: { $wins }
stats-deceiver = Como impostor: { $wins }
stats-server = <b>Partidas decididas aquí:</b> { $games }
stats-hints = La última pista del día puso primero a un impostor: { $right }. Por azar: { $chance }.
stats-agents = Agentes ocultos descubiertos: { $spotted }
stats-leaderboard = 🏆 Clasificación de { $game }
stats-rating = <b>Tu puntuación:</b> { $points } ({ $change } en tu última partida), posición { $place } de { $people } · { $season }
stats-place = <b>{ $place }.</b>
stats-leader = { $place } <b>{ $name }</b> · { $points } · ganó { $wins } de { $games }
stats-empty = Aún no hay partidas.
stats-unrated =
    { $count ->
        [one] Falta puntuar una partida.
       *[other] Falta puntuar { $count } partidas.
    }
stats-footer = Todos empiezan con 1000. La puntuación tiene en cuenta tu bando, el reparto y quién más jugó. Las partidas solo contra agentes no cuentan.
stats-posted = Publicada.
button-higher_places = Más arriba
button-lower_places = Más abajo
button-post_board = Publicar en el canal

season-preseason = Pretemporada
season-numbered = Temporada { $number }
season-named = Temporada { $number }: { $name }
season-not_started = <b>{ $season }</b>, hasta que un administrador use /tipoff season start
season-running = <b>{ $season }</b> · desde el { $date }
season-over = <b>{ $season }</b> · terminó el { $date }
season-pick = Otra temporada
season-started = Comienza la <b>{ $season }</b>, y todos parten con 1000. Puedes verla, junto con las anteriores, en /mafia leaderboard y /pirate leaderboard.
season-confirm = ¿Cerrar la <b>{ $season }</b>? Sus posiciones serán definitivas, y ninguna partida puntuará hasta que abras la siguiente. Las partidas que sigan en curso no contarán para ella.
season-ended = Terminó la <b>{ $season }</b>. /mafia leaderboard muestra sus posiciones finales y permite publicarlas. /tipoff season start abre la siguiente.
button-end_season = Cerrar la temporada
refused-season_running = La temporada { $number } sigue en curso. Ciérrala primero con /tipoff season end.
refused-no_season_running = Esa temporada no está en curso. Abre una con /tipoff season start.
refused-no_such_season = Este servidor no tiene una temporada { $number }.

privacy-title = Tus datos
privacy-policy =
    Cuando te unes a una partida, guardo tu ID de Discord y tu nombre visible, tu rol, lo que dices en la partida (también en el chat nocturno), tus votos, las pistas que viste y tu puntuación. Si narras, miras o esperas un puesto, guardo tu ID, tu nombre y lo que escribas en esa partida. También guardo tu zona horaria, si la indicas, y tus partidas semanales. No guardo nada más de lo que escribes.

    Durante una partida, quien la narra ve todos los roles y los chats privados, y los espectadores leen el chat de los eliminados. Cualquier miembro del servidor puede ver y publicar su clasificación.

    Pueden exportar una partida terminada sus jugadores, quien la narró, los administradores de este servidor y quien gestiona este bot. Los archivos exportados contienen nombres, pero ningún ID. Nada de lo que escribes se usa para entrenar un modelo.

    Las partidas se borran después de <b>{ in_days }</b>, y cada puntuación, junto con su última partida. Los datos de un servidor se borran <b>{ $removed } días</b> después de que me quiten de él.

    /tipoff data te da una copia de tus datos. /tipoff erase los borra. /tipoff report te pone en contacto con quien gestiona este bot.
privacy-voice = En las partidas con agentes, el chat público también se envía a un modelo de lenguaje que redacta sus mensajes.
privacy-contact = Contacto: { $contact }
privacy-copy = Todo lo que se guarda sobre ti.
privacy-confirm = Esto borra tu ID, tu nombre, tus mensajes, tus estadísticas y tus puntuaciones de todas las partidas terminadas, en todos los servidores. También pone fin a tus partidas semanales y anula tus inscripciones. Tus puestos y tus votos se conservan, sin nombre, para que los demás jugadores no pierdan sus partidas. No se puede deshacer.
privacy-erased =
    Listo. Borré tus datos de { $count ->
        [one] una partida.
       *[other] { $count } partidas.
    }
privacy-unfinished =
    { $count ->
        [one] Una partida aún no ha terminado, así que no la toqué. Repite el borrado cuando termine.
       *[other] { $count } partidas aún no han terminado, así que no las toqué. Repite el borrado cuando terminen.
    }
privacy-reported = Gracias. Quien gestiona este bot podrá leer tu reporte, junto con tu ID.
