### Why something was not done.

refused-ability_changed = Lo que puedes hacer cambió, así que eso no contó. <b>Mi rol</b> muestra lo que puedes hacer ahora.
refused-already_begun = Esta partida ya empezó. Puedes unirte a la próxima.
refused-already_sent = Ese mensaje ya se envió.
refused-already_joined = Ya estabas dentro.
refused-ask_later = Las preguntas se hacen durante el debate.
refused-barred = Ya narraste, miraste o moderaste esta partida, así que no puedes jugar en ella.
refused-too_many_seats = Ya ocupas { $most } puestos, que es el máximo. Deja uno primero.
refused-ending_early = Todos estaban listos, así que esta fase está a punto de terminar.
refused-busy = Ahora mismo tengo demasiado trabajo. Vuelve a intentarlo en un minuto.
refused-cannot_post = No puedo escribir aquí. Si es un hilo privado, mencióname en él y vuelve a intentarlo.
refused-channel_taken = Ya hay una partida en este canal. Prueba en otro canal o en un hilo.
refused-channel_not_allowed = En este servidor se juega en { $channels }.
refused-empty_line = Eso no tiene texto.
refused-export_denied = Solo pueden descargarla quienes la jugaron y los administradores del servidor.
refused-export_too_large = Ese archivo es demasiado grande para Discord. Pídeselo a quien gestiona el bot.
refused-game_over = Esa partida ya terminó.
refused-guessing_over = Se acabó el tiempo para adivinar.
refused-hint_failed = El detector falló, así que ahora no hay pista.
refused-host_full = No puedo llevar más partidas a la vez. Vuelve a intentarlo en unos minutos.
refused-host_only = Eso solo puede hacerlo el anfitrión o un moderador.
refused-left_server = Ya no estás en el servidor de esa partida.
refused-line_too_long = Un mensaje admite hasta { $most } caracteres.
refused-lobby_closed = Esa sala ya se cerró.
refused-missing_permissions = Aquí necesito estos permisos: <b>{ $names }</b>. Un administrador del servidor puede añadirlos en <b>Editar canal</b> y luego <b>Permisos</b>.
refused-moderator_only = Para eso hace falta el permiso Aislar temporalmente a miembros o Gestionar mensajes.
refused-moderator_playing = Estás en esta partida, así que no puedes mirar tras las máscaras.
refused-muted = Un moderador te silenció en esta partida.
refused-no_finished_game = No tienes ninguna partida terminada que exportar en este servidor.
refused-no_game = Aquí no hay ninguna partida. Abre una con /mafia start o /pirate start.
refused-no_hint_at_night = Las pistas llegan de día.
refused-no_hints = Esta partida no tiene pistas.
refused-manager_only = Eso se hace en un servidor, con el permiso Gestionar servidor.
refused-retention_limit = Quien gestiona este bot conserva las partidas { in_days } como máximo.
refused-too_many_channels = La lista admite hasta { $most } canales.
refused-too_many_pings = Ya hay { $most } personas esperando un aviso de este canal.
refused-too_many_reports = Puedes enviar { $most } reportes al día.
refused-no_lines = No dijiste nada en esa partida.
refused-no_seat = Ahora no estás en ninguna partida. Prueba /mafia start en un servidor.
refused-no_such_game = No encuentro esa partida en este servidor.
refused-no_talk_night = Es de noche y estás durmiendo.
refused-no_talk_vote = El debate terminó. Es hora de votar.
refused-no_vote_day = No queda nadie por quien puedas votar.
refused-no_vote_night = Esta noche no tienes nada que elegir. La votación se abre al amanecer.
refused-no_vote_talk = La votación se abre cuando termine el debate.
refused-no_vote_vote = En una mesa de cuatro, el pirata no vota. Nadie puede ver que no votaste.
refused-not_alone = Solo puede adelantar la partida quien juega sin otras personas.
refused-not_asked = Esa pregunta es para <b>{ $player }</b>.
refused-not_begun = La partida aún no ha empezado.
refused-not_masked = Eso es solo para mesas enmascaradas.
refused-not_over = Para eso hay que esperar a que termine la partida.
refused-not_playing = No estás en esta partida.
refused-not_your_line = Solo puedes marcar tus propios mensajes.
refused-no_wills = Esta partida no tiene testamentos. El anfitrión puede activarlos en los Ajustes de la sala.
refused-not_paused = La partida no está en pausa.
refused-paused = La partida está en pausa.
refused-post_refused = Discord rechazó mi mensaje (código { $code }), así que la sala <b>no</b> está abierta. Quien gestiona este bot puede ver el motivo.
refused-pirate_setup = Los repartos de Pirata son { setup_name-basic } e { setup_name-informer }, no “{ $word }”.
refused-runoff_only = Esta votación es solo entre quienes empataron.
refused-duration = “{ $text }” no es una duración. Escríbela así: 90s, 5m u 8h.
refused-phase_length = Una fase dura entre { $least } y { $most }.
refused-phase_over = Demasiado tarde: esa fase ya terminó.
refused-seated_elsewhere = Tienes un puesto en otra partida. Termínala primero, o déjala con /{ $kind } leave en <#{ $channel }>.
refused-setup_lonely = El rol de { $role } necesita compañía: pon dos o ninguno.
refused-setup_misspelt = No hay ningún rol ni reparto llamado “{ $word }”. ¿Quisiste decir { $close }?
refused-setup_needs = Ese reparto necesita al menos { $least } jugadores, no { $count }.
refused-setup_no_mafia = Un reparto necesita al menos un miembro de la { team-mafia } que no sea { role-traitor }, como un { role-mafioso }.
refused-setup_only_one = El rol de { $role } solo puede aparecer una vez en un reparto.
refused-setup_too_large = Un reparto admite hasta { $most } roles, y hasta { $mafia } en la { team-mafia }.
refused-setup_too_long = Un reparto se escribe en { $most } caracteres como máximo.
refused-setup_unknown = No hay ningún rol ni reparto llamado “{ $word }”. Los repartos son: { $setups }. Los roles son: { $roles }.
refused-self_question = Pregúntale a otra persona.
refused-self_vote = No puedes votar por ti.
refused-slow_mode = El canal está en modo lento, así que eso no se envió. Podrás volver a hablar en { $seconds } s.
refused-stopping = Me estoy apagando, así que eso no contó. Las partidas seguirán cuando vuelva.
refused-table_size = Este juego admite entre { $least } y { $most } jugadores, no { $count }.
refused-timed_out = Tienes un aislamiento temporal en ese servidor, así que no puedo transmitir eso. Termina { $when }.
refused-target_gone = Ese jugador ya no está en la partida.
refused-teammate_vote = No puedes elegir a alguien de tu propio equipo.
refused-too_few_deceivers =
    Con agentes siempre honestos, esta mesa necesita { $count ->
        [one] una persona.
       *[other] { $count } personas.
    }
refused-too_many_moves = Llegaste al límite de { $most } por fase.
refused-unknown_player = No sé a qué jugador te refieres. Elige uno de la lista.
refused-which_game = Estás en más de una partida. Usa el comando en la que corresponda: { $channels }.
refused-which_player = Eso coincide con más de un jugador: { $players }. ¿A cuál te refieres?
refused-you_are_out = Estás fuera de esta partida.
refused-vote_closed = La votación está cerrada. Lo que puedas hacer ahora está en <b>Mi rol</b>.
refused-self_target = No puedes elegirte a ti.
refused-target_count =
    Elige exactamente a { $count ->
        [one] un jugador.
       *[other] { $count } jugadores distintos.
    }
refused-target_needed = Elige a un jugador.
refused-role_unknown = No hay ningún rol llamado “{ $word }”. Los roles son: { $roles }.
refused-role_misspelt = No hay ningún rol llamado “{ $word }”. ¿Quisiste decir { $close }?
refused-role_wrong_side =
    { $deceives ->
        [1] El rol de { $role } no puede estar con { -mafia }.
       *[0] El rol de { $role } no puede estar con { -bystanders }.
    }
refused-modifier_count = Un rol puede tener de 1 a { $most } usos.
refused-modifier_needs_ability = No existe “{ $modified }”: ese rol no tiene una habilidad propia que gastar.
refused-modifier_needs_night_ability = No existe “{ $modified }”: ese rol no tiene una habilidad nocturna propia.
refused-modifier_conflict = No existe “{ $modified }”: sus partes se contradicen.
refused-modifier_redundant = “{ $modified }” es lo mismo que “{ $role }”. Quita el modificador.
refused-old_control = Ese botón es demasiado antiguo. Usa el de un mensaje más reciente.
refused-no_claims = En este juego no hay roles que declarar.
refused-claim_not_now = Solo puedes declarar cuando todos pueden hablar.
refused-claim_empty = Indica un rol, un resultado o ambos.
refused-claim_incomplete = Un resultado necesita tanto el jugador como lo que averiguaste.
refused-claim_result_unknown = No conozco ese resultado. Elige uno de la lista.
refused-claim_lists_nobody = Solo un resultado sobre visitas nombra a más jugadores.
refused-claim_and_withdrawal = Primero retira tu declaración y luego haz la nueva.
