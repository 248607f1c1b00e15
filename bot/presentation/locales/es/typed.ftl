### What the bot says of typed lines.

held-title = Aún sin enviar
held-why = Quizá esto era para otra persona, así que <b>no</b> lo envié. Puedo mandarlo a:
held-table = • <b>todos</b> en { $channel } ({ $game })
held-team = • <b>tu equipo</b> en { $channel } ({ $game })
held-dead = • <b>los eliminados</b> en { $channel } ({ $game })

button-send_table = Todos · { $game }
button-send_team = Mi equipo · { $game }
button-send_dead = Eliminados · { $game }
button-discard = Descartar

reply-discarded = Descartado. Nadie lo vio.

dm-untimely_talk = Lo que escribes en { $channel } solo forma parte de la partida durante el debate, así que ese mensaje no cuenta.
dm-unrecorded = Lo que escribiste no consta en el registro de la partida. { $reason }
dm-dead_talk = Estás fuera, así que lo que escribas en { $channel } no forma parte de la partida. Por favor, no reveles nada.
dm-masked_talk = La mesa de { $channel } es enmascarada: lo que escribas allí no forma parte de la partida y puede delatarte. Usa <b>Hablar</b> o /say, o escríbeme aquí.

## Typed votes and actions.

order-counted = 🗳️ <b>{ $player }</b> vota por <b>{ $target }</b> ({ $count }).
order-withdrawn = 🗳️ <b>{ $player }</b> ahora no vota por nadie.
order-done = ✅ { $action }: <b>{ $targets }</b>
order-secret = Todos pueden leer lo que escribes en { $channel }. Para votar en secreto, escríbelo aquí.
order-refused = Eso <b>no</b> contó. { $reason }
order-unchanged = Eso no cambia nada, así que todo sigue igual.
order-meant = ¿Quisiste decir <b>{ $choice }</b>? Contará cuando pulses el botón.
order-whom = ¿A quién te refieres? Contará cuando elijas.
order-final = Esto no tiene vuelta atrás, así que solo contará cuando elijas abajo.
order-game = Eso vale para más de una de tus partidas. Contará cuando elijas.
order-asked = ❔ <b>{ $player }</b> · { $text }
order-turned_down = 🚫 <b>{ $player }</b> · Eso <b>no</b> contó. { $reason }
order-choice = { $action }: { $targets }
button-order = { $choice }
button-order_in = { $choice } · { $game }

refused-no_such_ability = Ahora no puedes hacer eso.

## A server that keeps its games quiet.

dm-removed_out = Borré tu mensaje de { $channel } porque estás fuera de esa partida y podrías revelar algo. Lo seguiré haciendo hasta que termine.
dm-removed_watcher = Borré tu mensaje de { $channel } porque conoces secretos de esa partida. Lo seguiré haciendo hasta que termine.
dm-removed_untimely = Borré tu mensaje de { $channel } porque los jugadores solo pueden escribir allí cuando todos pueden hablar.
dm-removed_masked = Borré tu mensaje de { $channel }. Mientras haya allí una partida enmascarada, los borro todos para que ninguno revele quién juega. Los jugadores hablan con <b>Hablar</b>, con /say o escribiéndome por MD.
quiet-unable = ⚠️ Este servidor me pidió borrar los mensajes de quienes no pueden hablar, pero no tengo permiso. Un administrador puede darme aquí <b>Gestionar mensajes</b>, en <b>Editar canal</b> y luego <b>Permisos</b>, o desactivar la opción quiet en /tipoff settings.
