### Lobbies, sign-ups and schedules.

lobby-title = { $game } · esperando jugadores
lobby-title_sign_up = { $game } · inscripciones abiertas
lobby-starts = 📅 <b>Empieza</b> el { $when }
lobby-weekly = 🔁 <b>Cada semana.</b> La próxima empieza el { $when }
lobby-sign_up = Pulsa <b>Unirme</b> para inscribirte. Recibirás un recordatorio por MD y la partida empezará sola.
lobby-steps = Pulsa <b>Unirme</b>. Cuando estén todos, el anfitrión pulsa <b>Empezar</b>.
lobby-players = <b>Jugadores ({ $count } de { $most }):</b> { $players }
lobby-waiting = <b>Lista de espera:</b> { $players }
lobby-host = { $player } (organiza)
lobby-masked = 🎭 <b>Mesa enmascarada.</b> Nadie ve quién se une, y todos juegan con un alias.
lobby-agents_hidden = 🤖 Puede haber agentes jugando. No se dirá en qué puestos.
lobby-agents_open =
    🤖 Si la partida empieza ahora, { $count ->
        [one] entra un agente.
       *[other] entran { $count } agentes.
    }
lobby-agents_honest = En esta partida, los agentes nunca son impostores.
lobby-agents_english = 🤖 Los agentes hablan en inglés y solo entienden ese idioma y las frases preparadas.
lobby-least = Hacen falta { $least } jugadores.
lobby-lengths = ⏱️ { $lengths }
lobby-setup = 🃏 { $setup }
lobby-roles_of_a_kind = { $count } × { $role }
lobby-rule = • { $rule }
lobby-footer = Se guardan los nombres, el chat de la partida, el chat nocturno y los votos, y los jugadores pueden exportarlos. Consulta /tipoff privacy.
lobby-closed = Esta sala se cerró. { $why } { $next }
lobby-length = { $phase } { $time }

duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s
duration-pair = { $first } { $second }

closed-empty = No quedaba nadie.
closed-idle = No hubo actividad durante { $time }.
closed-stopped = Su anfitrión la canceló.
closed-moderated = Un moderador la canceló.
closed-channel = Ya no puedo escribir en su canal.
closed-no_room = No hubo lugar para la partida hasta mucho después de su hora de inicio.
closed-missed = Estuve sin conexión hasta mucho después de su hora de inicio.
closed-open_another = Abre otra con /{ $kind } start.
closed-next_week = En su lugar se abren las inscripciones para la próxima semana.
closed-lapsed =
    { $count ->
       *[other] Ya van { $count } semanas sin jugar, así que se acabó la partida semanal.
    }
closed-weekly_lost = Se acabó la partida semanal.

setting-limit =
    { $most ->
       *[other] Hasta { $most } jugadores; después, lista de espera
    }
setting-skill_beginner = Los agentes juegan como principiantes
setting-skill_casual = Los agentes juegan relajados
setting-skill_expert = Los agentes juegan lo mejor que saben
setting-theme = Tema: { $theme }

menu-settings_limit = Máximo de jugadores
menu-settings_skill = Nivel de los agentes
menu-settings_theme = Tema
menu-saved = 💾 { $name }
menu-saved_setups = Usar un reparto guardado…
menu-save_as = Guardar estos ajustes
menu-setup_name = Ponles un nombre
menu-remove = Sacar a alguien…
menu-start_time = ¿Cuándo? Ej.: cada viernes 20:00 Madrid
menu-call_off = Cancelar una partida…
menu-end_weekly = Terminar una partida semanal para siempre…

button-join = Unirme
button-leave = Salir
button-begin = Empezar
button-settings = Ajustes
button-timers = Tiempos
button-custom = Roles a medida
button-again = Revancha
button-balance = Equilibrio
button-save_as = Guardar como…
button-table_page = Jugadores y hora ▸
button-rules_page = ◂ Reglas
button-start_time = Hora de inicio
button-readmit = Readmitir a todos
button-begin_now = Empezar ya
button-cannot_come = No puedo ir
button-calls_off = No me avises más
button-calls_on = Avísame de revanchas

reply-opened = La sala está abierta y tú la organizas. Pulsa <b>Empezar</b> cuando estén todos.
reply-joined = Ya estás dentro. Tu rol te llegará por MD.
reply-opening = Discord no acepta mis mensajes en este momento. En cuanto lo haga aparecerá la sala, y tú la organizarás.
reply-substitute = Esta partida ya empezó, así que quedas como suplente. Si se libera un puesto, te enviaré su rol por MD.
reply-scheduled = La partida empieza el { $when }. Las inscripciones están abiertas; tú organizas y ya estás dentro.
reply-scheduled_weekly = Habrá partida cada semana; la primera, el { $when }. Las inscripciones están abiertas; tú organizas y ya estás dentro.
reply-your_zone = Zona horaria: { $zone }.
reply-signed_up = Te inscribiste para el { $when }. Te lo recordaré por MD.
reply-waiting = La mesa está llena, así que quedas en la lista de espera. Te avisaré por MD si se libera un puesto.
reply-without_reminders = Pero no puedo recordártelo, así que anota la hora.
reply-begin_early = Esta partida está programada para el { $when }, así que puede que falten jugadores. ¿Quieres empezarla ya?
reply-removed = <b>{ $name }</b> queda fuera de esta sala y no puede volver a unirse.
reply-removed_masked = Esa persona ya no puede estar en esta sala. No te diré si se había unido.
reply-removed_nobody = Esa persona ya no puede unirse a esta sala.
reply-readmitted = Quienes quedaron fuera pueden volver a unirse.
reply-calls_off = No te avisaré de las revanchas.
reply-calls_on = Te avisaré por MD cuando haya revancha de una partida que acabes de jugar.
reply-ping_on = Te avisaré una vez por MD, cuando se abra aquí la próxima sala. Repite el comando para cancelarlo.
reply-ping_off = No te avisaré de la próxima sala.

dm-welcome = Te uniste a una partida de { $game } en { $channel }. Tu rol llegará aquí.
dm-standing_by = Eres suplente en la partida de { $game } de { $channel }. Si se libera un puesto, su rol llegará aquí.
dm-ping = Se abrió una sala de { $game } en { $channel }.
dm-signed_up = Te inscribiste para jugar a { $game } en { $channel }. Tus recordatorios y tu rol llegarán aquí.
dm-waiting = Estás en la lista de espera para jugar a { $game } en { $channel }. Si se libera un puesto, te avisaré aquí.
dm-reminder = ⏰ Tu partida de { $game } en { $channel } empieza el { $when }.
dm-rescheduled = 📅 Tu partida de { $game } en { $channel } ahora empieza el { $when }.
dm-delayed = Tu partida de { $game } en { $channel } se retrasa porque hay otra en curso. Te avisaré cuando esté a punto de empezar.
dm-not_begun = Es la hora de jugar a { $game } en { $channel }, pero no hay suficiente gente libre para que la partida empiece sola. La sala sigue abierta un rato, y su anfitrión puede pulsar <b>Empezar</b>.
dm-moved_up = Se liberó un puesto en { $channel } y es tuyo. Tu rol de { $game } llegará aquí.
dm-moved_down = La mesa de { $channel } ahora es más pequeña, así que pasas a la lista de espera.
dm-busy = Estás en otra partida, así que tu puesto en la de { $game } de { $channel } quedó libre.
dm-no_seat = La partida de { $game } empezó en { $channel } y no se liberó ningún puesto para ti.
dm-removed = Te sacaron de la sala de { $game } en { $channel }.
dm-closed = La sala de { $game } en { $channel } se cerró. { $why } { $next }
dm-rematch = 🔁 Hay revancha de tu partida de { $game } en { $channel }. Pulsa <b>Unirme</b> allí para jugar.

schedule-title = Próximas partidas
schedule-none = No hay nada programado.
schedule-footer = Programa una con /{ $kind } start at: viernes 20:00
schedule-once =
    <b>{ $number }. { $game }</b> en { $place }
    { $when }
schedule-weekly =
    <b>{ $number }. { $game }</b>, cada semana, en { $place }
    { $when }
schedule-sign_up = { $when } · [Inscribirme]({ $link })
schedule-under_way = La de esta semana está en curso. Cuando termine se abrirán las inscripciones para la próxima.
schedule-option = { $number }. { $game }
schedule-called_off = Esa partida queda cancelada, y aviso a quienes se inscribieron.
schedule-skipped = La de esa semana queda cancelada, y aviso a quienes se inscribieron. En su lugar se abren las inscripciones para la siguiente.
schedule-ended = Esa partida semanal ya no se repetirá.
schedule-gone = Esa partida ya empezó o se cerró.

setups-title = Repartos guardados ({ $count } de { $most })
setups-none = Este servidor aún no ha guardado ninguno.
setups-entry = 💾 <b>{ $name }</b> · { $setup }
setups-how = Juega uno con /{ $kind } start setup:NOMBRE y mira su equilibrio con /{ $kind } setups setup:NOMBRE. Un moderador puede guardar los ajustes de una sala en <b>Ajustes</b> y luego <b>Guardar como…</b>
setups-saved = Guardado como <b>{ $name }</b>. Cualquiera puede elegirlo aquí con /{ $kind } start setup.
setups-replaced = Guardado en lugar del anterior <b>{ $name }</b>.
setups-deleted = Se borró <b>{ $name }</b>.

balance-title = Equilibrio simulado con { $count } jugadores
balance-agents =
    { $count ->
        [one] <b>Agentes en todos los puestos</b>, una partida
       *[other] <b>Agentes en todos los puestos</b>, { $count } partidas
    }
balance-random =
    { $count ->
        [one] <b>Jugadas al azar</b>, una partida
       *[other] <b>Jugadas al azar</b>, { $count } partidas
    }
balance-too_few = Aún no basta para sacar conclusiones.
balance-share = { $ending }: <b>{ $rate }</b> ({ $low }–{ $high })
balance-footer = En estas partidas no jugó ninguna persona, y las tuyas pueden ser distintas: úsalas para comparar repartos. Los rangos son intervalos del 95 %. Pídelo de nuevo para sumar más partidas.

refused-channel_booked = En este canal está a punto de empezar una partida programada. Únete a ella, o prueba en otro canal o en un hilo.
refused-starts_too_close = Otra partida de este canal empieza a menos de { $minutes } minutos de esa hora. Elige otra hora u otro canal.
refused-too_many_schedules = Un servidor puede tener { $most } partidas programadas. Cancela una primero.
refused-stop_schedule = Aquí no hay ninguna partida en curso. Para cancelar una programada, usa /{ $kind } schedules.
refused-not_your_schedule = Eso solo puede hacerlo quien programó la partida o un moderador.
refused-waiting_list_full = La mesa está llena, y también su lista de espera, que admite a { $most }.
refused-removed = Te sacaron de esta partida.
refused-remove_self = Si quieres irte, pulsa <b>Salir</b>.
refused-too_many_removed = Una sala puede dejar fuera a { $most } personas como máximo. Readmítelas primero.
refused-time_unreadable = No entiendo “{ $text }” como una hora. Escríbela así: viernes 20:00, 20:30, 15 ene 19:00, en 2 horas.
refused-time_of_day = ¿A qué hora de ese día? Añádela así: viernes 20:00.
refused-time_ambiguous = ¿{ $time } am o { $time } pm? Escribe cuál de las dos.
refused-date_ambiguous = “{ $text }” es un día distinto según el país. Escribe el mes con letras, así: 3 abr.
refused-no_such_date = Ese día no existe. Revisa la fecha y que coincida con el día de la semana.
refused-time_past = “{ $text }” ya pasó.
refused-time_far = Una partida se puede programar con hasta { $most } días de antelación.
refused-only_weekly = Una partida puede repetirse una vez por semana, así: cada viernes 20:00. Para más días, programa cada uno por separado.
refused-weekly_needs_time = Una partida semanal necesita una hora de inicio. Añade <b>at</b>, por ejemplo: viernes 20:00.
refused-zone_needed = Aún no sé tu zona horaria. Añade tu ciudad a la hora, así: viernes 20:00 Madrid. La recordaré.
refused-zone_unknown = No conozco ninguna zona horaria llamada “{ $text }”. Prueba con una ciudad grande cercana, como Madrid o Bogotá, o con una diferencia horaria, como UTC-5.
refused-zone_close = No conozco ninguna zona horaria llamada “{ $text }”. ¿Te refieres a alguna de estas? { $zones }
refused-zone_several = “{ $text }” puede referirse a varias zonas horarias. Indica una ciudad, por ejemplo: { $zones }.
refused-too_many_setups = Un servidor puede guardar { $most } repartos por juego. Borra uno primero.
refused-no_such_setup = Este servidor no tiene ningún reparto guardado llamado “{ $name }”.
refused-setup_name = El nombre necesita una letra o un número, y admite hasta { $most } caracteres.
refused-setup_name_taken = “{ $name }” es uno de mis propios repartos. Elige otro nombre.
refused-nothing_to_save = Indica en <b>setup</b> qué reparto guardar, o usa esto en un canal con una sala o una partida.
refused-delete_alone = Usa <b>delete</b> sin las demás opciones.
