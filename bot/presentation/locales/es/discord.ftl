### What only the Discord bot says.

live-ends = Termina { $when }.
live-speak_open = Habla aquí, en el canal.
live-speak_masked = Usa <b>Hablar</b> o /say, o escríbeme por MD. Lo que escribas aquí no forma parte de la partida.
live-night = Tu rol está en tus MD y en <b>Mi rol</b>.
live-alive = <b>Con vida ({ $count }):</b> { $players }
live-votes = 🗳️ <b>{ $player } { $count }</b> · { $voters }
live-out = <b>Fuera:</b> { $players }
live-was = { $player } ({ $role })
live-host = { $footer } · organiza: { $player }
live-footer = Partida { $game } · { $deceivers }

button-hints = Pistas sí/no
button-role = Mi rol
button-hint = Pista
button-speak = Hablar
button-whisper = Susurrar al equipo
button-answer = Responder ({ $player })
button-ready = Por mí, seguimos
button-alerts = Avisos sí/no
button-skip = Adelantar
button-skip_end = Saltar al final
button-guess = Adivinar agentes
button-export = Repetición
button-lies = Marcar mis mentiras
button-recap = Resumen
button-more = Más mensajes
button-none = Ninguno
button-will = Testamento
button-erase = Borrar mis datos

reply-dms_closed = ⚠️ No puedo enviarte mensajes directos (MD). Para permitirlo, toca el nombre del servidor, luego <b>Ajustes de privacidad</b> y luego <b>Mensajes directos</b>.
reply-dms_limited = ⚠️ Discord restringió los MD de este bot (código { $code }). No es por tus ajustes.
reply-dms_refused = ⚠️ Discord rechazó el MD que te envié (código { $code }). No es por tus ajustes.
reply-without_dms = Puedes jugar sin ellos: el botón <b>Mi rol</b> muestra todo lo que dirían los MD.
reply-which = Eso coincide con más de un jugador.
reply-left = Ya saliste.
reply-begun = ¡Empieza la partida!
reply-hints_on = Pistas <b>activadas</b>. Recibirás una cada día, aquí (solo la verás tú) o por MD, y se irá actualizando.
reply-hints_off = Pistas <b>desactivadas</b>.
reply-voted = Elegiste a <b>{ $target }</b>. Puedes cambiar de idea hasta que se acabe el tiempo.
reply-withdrawn = No elegiste a nadie. Puedes cambiar de idea hasta que se acabe el tiempo.
reply-ready = Por ti, <b>podemos seguir</b>. Cuando lo digan todos los que quedan con vida, esta fase terminará antes. Nadie sabe quién lo dijo. Pulsa otra vez para retirarlo.
reply-unready = <b>Ya no pides seguir</b>.
reply-unchosen = ⚠️ Aún no has elegido.
reply-said = Enviado.
reply-whispered = Susurrado.
reply-stopped = Partida detenida.
reply-said_to_the_dead = Enviado a los demás eliminados.
reply-will = Tu testamento está escrito. Se leerá si te eliminan.
reply-skipped = Adelantando.
reply-guessed = Tu apuesta quedó anotada.
reply-marked =
    Guardado. Marcaste { $count ->
        [one] un mensaje como mentira.
       *[other] { $count } mensajes como mentiras.
    }
reply-export = La partida { $game }, con todos sus secretos.
reply-done = Listo.
reply-unmasked = <b>{ $player }</b> es { $name }.
reply-a_person = { $name } (<@{ $user }>)
reply-an_agent = un agente
reply-press_again = Tardé demasiado en abrir ese formulario. Pulsa el botón otra vez.
reply-failed = Algo falló, así que puede que eso no haya contado. Vuelve a intentarlo.
reply-not_shown = Discord no mostró mi respuesta (código { $code }). Quien gestiona este bot puede ver el motivo.
reply-not_saved = No pude guardar eso, así que no contó. Vuelve a intentarlo.
reply-cancelled = No se hizo nada.
reply-instant = Listo. { $action }: <b>{ $target }</b>.

dm-signature = -# { $game } en { $channel }
dm-choose_again = Alguien quedó fuera, así que <b>elige de nuevo</b>.
dm-locked = Ahora no puedo escribir en { $channel }, así que el reloj está detenido. La partida seguirá en cuanto pueda.
dm-out = Estás fuera de la partida de { $channel }. Por favor, guarda silencio allí. Lo que escribas aquí les llega a los demás eliminados.
dm-out_watched = Estás fuera de la partida de { $channel }. Por favor, guarda silencio allí. Lo que escribas aquí les llega a los demás eliminados y a quienes narren o miren.
dm-replaced = Tu puesto en { $channel } pasó a otro jugador. Ya puedes unirte a otra partida.
dm-abandoned = La partida de { $channel } queda cancelada porque ya no puedo escribir allí. Puedes unirte a otra.
dm-prompt = { $phase }. { $task } Termina { $when }.
dm-team = Lo que escribas aquí ahora lo recibe tu equipo: <b>{ $players }</b>.

alert-on = Avisos <b>activados</b>. Te escribiré por MD cuando empiece una fase y cuando esté a punto de terminar.
alert-off = Avisos <b>desactivados</b>.
alert-phase = 🔔 <b>{ $phase }</b>: ya empezó en { $channel }. Termina { $when }.
alert-near = ⏳ <b>{ $phase }</b>: termina { $when } en { $channel }.
alert-near_unchosen = ⏳ <b>{ $phase }</b>: termina { $when } en { $channel }, y <b>aún no has elegido</b>.

help-roles = Los roles
help-role = <b>{ $role }</b>: { $text }
help-night_order = La noche se resuelve en este orden: { $steps }.
help-mafia =
    <b>Cómo se juega a { game-mafia }</b>
    { $pitch }

    <b>1.</b> /mafia start abre una sala. Tus amigos pulsan <b>Unirme</b> y luego tú pulsas <b>Empezar</b>. ¿No hay nadie más? Los agentes completan la mesa.
    <b>2.</b> Tu rol te llega por mensaje directo (MD), y también lo ves con el botón <b>Mi rol</b>.
    <b>3.</b> De día, debate y vota con el menú o escribiendo “voto” y un nombre. Quien reciba más votos queda fuera y se revela su rol.
    <b>4.</b> De noche, la { team-mafia } elige una víctima por MD.

    /mafia hints te envía una lista ordenada de sospechosos. /mafia ask hace una pregunta a un jugador. /mafia export te da una partida terminada.
help-pirate =
    <b>Cómo se juega a Pirata</b>
    { $pitch }

    <b>1.</b> /pirate start abre una sala. Tus amigos pulsan <b>Unirme</b> y luego tú pulsas <b>Empezar</b>. ¿No hay nadie más? Los agentes completan la mesa.
    <b>2.</b> Tu rol te llega por mensaje directo (MD), y también lo ves con el botón <b>Mi rol</b>.
    <b>3.</b> Debate: escribe, o elige una frase preparada del menú.
    <b>4.</b> Vota con el menú. Con cuatro jugadores deben coincidir dos de los tres aldeanos; con más, se acusa a quien reciba más votos.

    /pirate hints te envía una lista ordenada de sospechosos. /pirate ask hace una pregunta a un jugador. /pirate export te da una partida terminada.
help-roles_hint = Consulta uno con /mafia roles role:NOMBRE.
help-modifiers = 🔧 <b>Modificadores</b>, que acompañan a un rol en un reparto
help-in_play = 🎭 <b>En juego aquí</b>
help-other_names = Otros nombres: { $names }.
help-see_also = Consulta también: { $roles }.

claims-title = <b>📣 Declaraciones</b>, que pueden ser mentira
claims-role = <b>{ $player }</b> dice ser { $role }
claims-no_role = <b>{ $player }</b>
claims-was = { $claim }, y era { with_article }
claims-quote = { $claim } · “{ $text }”
claims-report = ↳ { $finding }
claims-correct = ¿Te entendí mal? Retira una declaración…
claims-withdraw_all = Retirar todo lo que declaré
claims-withdraw_report = Retirar mi informe sobre { $target }
claims-made = La mesa ya lo sabe.
claims-withdrawn = Declaración retirada; la mesa ya lo sabe. Haz otra con /mafia claim.
