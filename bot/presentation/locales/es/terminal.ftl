### What only the terminal says.

terminal-name = Tipoff
terminal-tagline = Alguien miente en esta mesa.
terminal-intro = Juegas como <b>{ $player }</b>, contra agentes.
terminal-chat = Chat
terminal-table = Con vida · { $alive } de { $players }
terminal-you = (tú)
terminal-informer = informante
terminal-guilty = parece culpable
terminal-innocent = parece inocente
terminal-about = <b>{ $setup }.</b>
terminal-saved = Guardada como partida { $game }: tipoff export { $game }
terminal-no_terminal = play necesita una terminal para su entrada y su salida; para partidas sin ella, usa tipoff simulate

terminal_menu-game = Elige un juego
terminal_menu-again = ¿Y ahora?
terminal_menu-other = Elegir otro juego
terminal_menu-play_again = Jugar otra vez
terminal_menu-setup = { $game }: { $setup }
terminal_menu-quit = Salir
terminal_menu-vote_first = Antes de que termine el día: ¿por quién votas?
terminal_menu-history = Consulta un día o los mensajes de un jugador
terminal_menu-meant = ¿Quisiste decir esto?
terminal_menu-final = No hay vuelta atrás
terminal_menu-ask = ¿A quién preguntas?
terminal_menu-own_words = Con mis palabras…
terminal_menu-keys = ↑↓ y Enter
terminal_menu-keys_or_back = ↑↓ y Enter · Esc para volver

terminal_box-talk = Di algo, o “voto” y un nombre
terminal_box-whisper = Susurra a tu equipo, o Tab para elegir
terminal_box-choose = Escribe un nombre, o Tab para elegir
terminal_box-wait = Nada que hacer por ahora
terminal_box-out = Estás fuera. Mira, o Ctrl+N para saltar
terminal_box-asking = Tu pregunta para { $player }
terminal_box-answering = Tu respuesta a { $player }
terminal_box-cancel = Esc cancela
terminal_box-stale = Demasiado tarde: esto no se enviará
terminal_box-dropped = La fase terminó mientras escribías, así que nadie recibió ese mensaje.

terminal_hint-title = Tu pista
terminal_hint-chance = ┆ azar { $chance }
terminal_hint-thin = Aún hay pocos indicios.
terminal_hint-why = <b>{ $player }:</b> { $reason }

terminal_key-vote = Votar
terminal_key-choose = Elegir
terminal_key-ask = Preguntar
terminal_key-sentences = Frases
terminal_key-hint = Motivos
terminal_key-role = Rol
terminal_key-history = Historial
terminal_key-end_day = Fin del día
terminal_key-end_talk = Fin del debate
terminal_key-reveal = Saltar al final
terminal_key-quit = Salir

terminal_end-won = ¡Ganaste!
terminal_end-lost = Perdiste.

terminal-claims = dice ser { $role }
