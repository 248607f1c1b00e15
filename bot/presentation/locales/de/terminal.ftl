### What only the terminal says.

terminal-name = Tipoff
terminal-tagline = Jemand an diesem Tisch lügt.
terminal-intro = Du spielst als <b>{ $player }</b> gegen Agenten.
terminal-chat = Chat
terminal-table = Am Leben · { $alive } von { $players }
terminal-you = (du)
terminal-informer = Spitzel
terminal-guilty = wirkt schuldig
terminal-innocent = wirkt unschuldig
terminal-about = <b>{ $setup }.</b>
terminal-saved = Gespeichert als Spiel { $game }: tipoff export { $game }
terminal-no_terminal = play braucht ein Terminal für Ein- und Ausgabe; für Spiele ohne Terminal gibt es tipoff simulate

terminal_menu-game = Wähle ein Spiel
terminal_menu-again = Wie geht es weiter?
terminal_menu-other = Anderes Spiel wählen
terminal_menu-play_again = Noch einmal spielen
terminal_menu-setup = { $game }: { $setup }
terminal_menu-quit = Beenden
terminal_menu-vote_first = Bevor der Tag endet: Wer bekommt deine Stimme?
terminal_menu-history = Einen Tag oder die Nachrichten einer Person nachlesen
terminal_menu-meant = Meintest du das?
terminal_menu-final = Es gibt kein Zurück
terminal_menu-ask = Wen fragen?
terminal_menu-own_words = In eigenen Worten …
terminal_menu-keys = ↑↓ und Enter
terminal_menu-keys_or_back = ↑↓ und Enter · Esc zurück

terminal_box-talk = Sag etwas, oder „wähle“ und einen Namen
terminal_box-whisper = Flüstere deinem Team zu, oder wähle mit Tab
terminal_box-choose = Schreib einen Namen, oder wähle mit Tab
terminal_box-wait = Gerade gibt es nichts zu tun
terminal_box-out = Du bist raus. Schau zu, oder spul mit Strg+N vor
terminal_box-asking = Deine Frage an { $player }
terminal_box-answering = Deine Antwort an { $player }
terminal_box-cancel = Esc bricht ab
terminal_box-stale = Zu spät: Das wird nicht gesendet
terminal_box-dropped = Die Phase endete, während du geschrieben hast. Die Nachricht ging an niemanden.

terminal_hint-title = Dein Hinweis
terminal_hint-chance = ┆ Zufall { $chance }
terminal_hint-thin = Bisher kaum Indizien.
terminal_hint-why = <b>{ $player }:</b> { $reason }

terminal_key-vote = Stimme
terminal_key-choose = Wählen
terminal_key-ask = Fragen
terminal_key-sentences = Sätze
terminal_key-hint = Gründe
terminal_key-role = Rolle
terminal_key-history = Verlauf
terminal_key-end_day = Tag beenden
terminal_key-end_talk = Zur Wahl
terminal_key-reveal = Zur Auflösung
terminal_key-quit = Beenden

terminal_end-won = Du gewinnst!
terminal_end-lost = Du verlierst.

terminal-claims = angeblich { $role }
