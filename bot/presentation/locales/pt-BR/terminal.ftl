### What only the terminal says.

terminal-name = Tipoff
terminal-tagline = Alguém nesta mesa está mentindo.
terminal-intro = Você joga como <b>{ $player }</b>, contra agentes.
terminal-chat = Chat
terminal-table = Vivos · { $alive } de { $players }
terminal-you = (você)
terminal-informer = informante
terminal-guilty = parece ter culpa
terminal-innocent = parece inocente
terminal-about = <b>{ $setup }.</b>
terminal-saved = Salva como partida { $game }: tipoff export { $game }
terminal-no_terminal = play precisa de um terminal na entrada e na saída; para partidas sem terminal, use tipoff simulate

terminal_menu-game = Escolha um jogo
terminal_menu-again = E agora?
terminal_menu-other = Escolher outro jogo
terminal_menu-play_again = Jogar de novo
terminal_menu-setup = { $game }: { $setup }
terminal_menu-quit = Sair
terminal_menu-vote_first = Antes de o dia acabar: em quem você vota?
terminal_menu-history = Consulte um dia, ou as falas de alguém
terminal_menu-meant = Você quis dizer isto?
terminal_menu-final = Não tem volta
terminal_menu-ask = Perguntar a quem?
terminal_menu-own_words = Com minhas palavras…
terminal_menu-keys = ↑↓ e Enter
terminal_menu-keys_or_back = ↑↓ e Enter · Esc volta

terminal_box-talk = Diga algo, ou “voto” e um nome
terminal_box-whisper = Sussurre ao time, ou Tab para escolher
terminal_box-choose = Digite um nome, ou Tab para escolher
terminal_box-wait = Nada a fazer por enquanto
terminal_box-out = Você está fora. Assista, ou pule com Ctrl+N
terminal_box-asking = Sua pergunta para { $player }
terminal_box-answering = Sua resposta para { $player }
terminal_box-cancel = Esc cancela
terminal_box-stale = Tarde demais: isto não será enviado
terminal_box-dropped = A fase acabou enquanto você digitava, então essa fala não foi para ninguém.

terminal_hint-title = Sua dica
terminal_hint-chance = ┆ acaso { $chance }
terminal_hint-thin = Ainda há poucas pistas.
terminal_hint-why = <b>{ $player }:</b> { $reason }

terminal_key-vote = Votar
terminal_key-choose = Escolher
terminal_key-ask = Perguntar
terminal_key-sentences = Frases
terminal_key-hint = Motivos
terminal_key-role = Papel
terminal_key-history = Histórico
terminal_key-end_day = Fim do dia
terminal_key-end_talk = Fim da conversa
terminal_key-reveal = Pular para o fim
terminal_key-quit = Sair

terminal_end-won = Você venceu!
terminal_end-lost = Você perdeu.

terminal-claims = diz ser { $role }
