### What happens at a table, for every front end.

card-heading = Tu rol
card-title = Eres <b>{ with_article }</b>.
card-alias = En esta mesa te llamas <b>{ $player }</b>. No se lo digas a nadie.
card-team =
    { $team_gender ->
        [feminine] Contigo en la { $team }: <b>{ $players }</b>.
       *[other] Los demás { $team }: <b>{ $players }</b>.
    }
card-informer = <b>{ $player }</b> es informante y no lo sabe. Si escapas sin que ningún aldeano vote en su contra, te delata y nadie se lleva las monedas.
card-no_vote = No tienes voto. Nadie puede notarlo.
card-trait = • { $text }
card-out = Estás fuera de esta partida. Por favor, guarda silencio hasta que termine.
card-night_log = <b>En privado</b>
card-findings = <b>Lo que has averiguado</b>
card-will = Tu testamento: { $text }
card-teammate = { $player } ({ $role })
card-same_role = { $player }
card-unconfirmed_team = Los demás { $team }, cuyo bando desconoces: <b>{ $players }</b>.
card-chosen = { $action }: <b>{ $targets }</b>

event-dealt = 🎭 Roles repartidos. Hay { $players } jugadores y, entre ellos, { $deceivers }.
event-deceivers_mafia = { $count } de la mafia
event-deceivers_pirate = un pirata
event-say = <b>{ $player }:</b> { $text }
event-whisper = 🌙 <b>{ $player }:</b> { $text }
event-ghost = 👻 <b>{ $player }:</b> { $text }
event-narrate = 📖 <b>Narrador:</b> { $text }
event-spectator = 👀 <b>{ $name }</b> (público): { $text }
event-spectate = 👀 <b>{ $name }</b> está mirando y lee lo que dicen los eliminados.
event-someone = Alguien
event-agreed = ⏩ Todos están listos para seguir, así que esta fase termina en { $time }.
event-out_vote = ⚖️ La mesa expulsa a <b>{ $player }</b>.
event-out_night = 💀 <b>{ $player }</b> murió durante la noche.
event-out_left = 🚪 <b>{ $player }</b> dejó la partida.
event-out_role = Era <b>{ with_article }</b>.
event-will = 📜 <b>{ $player }</b> dejó un testamento: { $text }
event-will_written = { $player } escribe su testamento: { $text }
event-found = { $player } averigua: { $text }
event-lineup = En juego: { $roles }.
event-counted =
    { $count ->
        [one] { $role }
       *[other] { $count } × { $role }
    }
event-chaos = Esto es el caos: puede haber cualquier rol en juego.
event-out_removed = 🚪 { $who } sacó a <b>{ $player }</b> de la partida.
event-dead_removed = 🚪 { $who } sacó a <b>{ $player }</b> del chat de los eliminados.
event-paused = ⏸️ { $who } pausó la partida.
event-more_time = ▶️ { $who } puso el reloj en marcha. Tiempo restante: { $time }.
event-resumed = ▶️ El reloj está en marcha. Tiempo restante: { $time }.
event-guess_on = ⏱️ Estuve sin conexión, así que hay más tiempo para adivinar quiénes eran agentes.
event-blocked = 🚫 Discord bloqueó algo que escribió <b>{ $player }</b>, así que nadie lo vio y no consta en el registro.
event-unread = ⚠️ Estuve sin conexión y no puedo leer el historial de este canal, así que lo escrito mientras tanto no consta en el registro de la partida. Si dijiste algo, repítelo. Un administrador puede evitarlo dándome el permiso <b>Leer el historial de mensajes</b>.
event-substitute = { $player } ({ $name })
event-idle = 💤 <b>{ $player }</b>, no hablaste ni votaste en todo el día. Si pasa otro día así, puedes perder tu puesto.
event-tie = 🎲 Hubo empate, así que se decidió al azar.
event-quiet_night = Nadie murió durante la noche.
event-quiet_day = La mesa no expulsa a nadie.
event-muted = 🔇 { $who } silenció a <b>{ $player }</b>.
event-unmuted = 🔊 { $who } le devolvió la palabra a <b>{ $player }</b>.
event-unmasked = 👁️ Un moderador que no juega consultó quién es <b>{ $player }</b>.
event-hint = Pista para { $player }: { $suspects }
event-guess = Agentes, según { $player }: { $agents }
event-mark = { $player } marca como mentiras: { $lies }
event-mark_none = { $player } no marca ningún mensaje como mentira.
event-quoted = “{ $text }”
event-agents = Agentes: { $agents }
event-nobody = nadie
    .gender = nobody
event-agent = { $player } 🤖
event-confirm = 😇 Se anuncia a todos que <b>{ $player }</b> es <b>{ with_article }</b>.
event-out_day = 💀 <b>{ $player }</b> muere.
event-role = { with_article }

official-host = El anfitrión
official-moderator = Un moderador
official-playing_moderator = Un moderador que está jugando
official-named = <b>{ $player }</b>, que modera y también juega,

handover-idle = <b>{ $player }</b> no participaba
handover-left = <b>{ $player }</b> se fue
handover-removed = { $who } sacó a <b>{ $player }</b>
handover-named = 🔁 { $gone }, así que <b>{ $name }</b> ocupa su puesto. Valen los dos nombres.
handover-person = 🔁 { $gone }, así que un suplente ocupa su puesto.
handover-agent = 🔁 { $gone }, así que un agente ocupa su puesto.

end-bystanders = 🎉 Ganan { -bystanders }
end-mafia = { -mafia_mark } Gana la mafia
end-villagers = 🎉 Ganan los aldeanos
end-pirate = 🏴‍☠️ El pirata escapa con el tesoro
end-nobody = ⚓ No gana nadie
end-jester = 🃏 Gana el { role-jester }
end-killer = 🪓 Gana el asesino en serie
end-turned_in = El pirata escapó, pero el informante no recibió ningún voto y lo delató.
end-abandoned = 🛑 Partida cancelada
end-idle = Nadie mató ni votó durante tres rondas.
end-stalemate = No hubo ninguna eliminación en treinta rondas.
end-stopped = Alguien la detuvo.
end-stopped_by = { $who } la detuvo.
end-deserted = Se fueron todas las personas.
end-uncounted = Un jugador silenció o sacó a otro como moderador, así que esta partida no cuenta en las estadísticas.
end-channel = El bot ya no puede escribir en el canal de la partida.
end-too_few = Quedan muy pocos jugadores.
end-error = Algo falló en el bot. El registro de la partida se conserva.
end-accused = La votación señaló a <b>{ $player }</b>.
end-no_accused = La votación no señaló a nadie.
end-informer = El informante era <b>{ $player }</b>.
end-seat = { $mark } <b>{ $player }</b> era { with_article }{ $notes }
end-voted = votó por { $target }
end-coins =
    { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
end-guess = ¿Quiénes eran agentes? Adivínalo ya: las máscaras caen { $when }.
end-reveal = 🎭 Caen las máscaras
end-was = <b>{ $player }</b> era { $names }
end-an_agent = un agente 🤖
end-then = { $first } y luego { $second }
end-guesses =
    { $count ->
        [one] { $count } de { $of } creyó que era un agente
       *[other] { $count } de { $of } creyeron que era un agente
    }
end-footer = Partida { $game }
end-survivor = 🛟 Gana el superviviente
end-executioner = 🎯 Gana el verdugo
end-witch = 🧙 Gana la bruja

hint-title = 🔎 Tu pista · { $phase }
hint-chance = Sin indicios, cada uno tendría un { $chance }.
hint-thin = <b>Aún hay pocos indicios</b>, así que esto es poco más que una corazonada.
hint-suspect = <b>{ $player }</b> · { $p }
hint-certain = { $p } (con certeza)
hint-team = Equipo más probable: <b>{ $players }</b> · { $p }
hint-reason = ↳ { $reason }
hint-rest = Menos probables: { $players }
hint-footer = Las pistas fallan a menudo. Los impostores también reciben una, así que mostrarla no prueba nada.
hint-transfer = Sus porcentajes no se midieron en partidas como esta.

menu-nobody = Nadie
menu-vote = 🗳️ Votar por…
menu-topic = Decir una frase preparada…
menu-about = ¿Sobre quién?
menu-sentence = Elige una frase
menu-guess = Elige a todos los que creas que son agentes
menu-lies = Elige tus mensajes que eran mentira. Constará en el registro de la partida.
menu-line = Tu mensaje
menu-setup = Roles a medida
menu-switches = Más reglas
menu-length =
    { $phase_gender ->
        [feminine] Duración de la { $phase } (90s, 5m, 8h…)
       *[other] Duración del { $phase } (90s, 5m, 8h…)
    }
menu-roles = Roles; el resto son { role-bystander }s
menu-roles_example = { role-godfather }, { role-mafioso }, { role-detective }, { role-doctor }
menu-second = ¿Y el segundo?
menu-confirm = { $action }: { $targets }. ¿Lo confirmas? No hay vuelta atrás.
menu-yes = Sí
menu-no = No
menu-action = ¿Qué haces?
menu-settings_tie = Empates
menu-settings_opening = Primera fase
