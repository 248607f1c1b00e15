### What only the terminal game and the command line say. They speak English, so this is not translated.

terminal-name = Tipoff
terminal-tagline = Somebody at this table is lying.
terminal-intro = You play as <b>{ $player }</b>, against agents.
terminal-chat = Chat
terminal-table = Alive · { $alive } of { $players }
terminal-you = (you)
terminal-informer = informer
terminal-claims = claims { $role }
terminal-guilty = looks guilty
terminal-innocent = looks innocent
terminal-about = <b>{ $setup }.</b>
terminal-saved = Saved as game { $game }: tipoff export { $game }
terminal-no_terminal = play needs a terminal for its input and its output; for games without one, use tipoff simulate

terminal_menu-game = Choose a game
terminal_menu-again = What next?
terminal_menu-other = Choose another game
terminal_menu-play_again = Play again
terminal_menu-setup = { $game }: { $setup }
terminal_menu-quit = Quit
terminal_menu-vote_first = Before the day ends: who gets your vote?
terminal_menu-history = Look up a day, or a player's lines
terminal_menu-meant = Did you mean this?
terminal_menu-final = It cannot be undone
terminal_menu-ask = Ask whom?
terminal_menu-own_words = In my own words…
terminal_menu-keys = ↑↓ and Enter
terminal_menu-keys_or_back = ↑↓ and Enter · Esc goes back

terminal_box-talk = Say something, or “vote” and a name
terminal_box-whisper = Whisper to your team, or Tab to choose
terminal_box-choose = Type a name, or press Tab to choose
terminal_box-wait = Nothing to do just now
terminal_box-out = You are out. Watch, or Ctrl+N to skip
terminal_box-asking = Your question to { $player }
terminal_box-answering = Your answer to { $player }
terminal_box-cancel = Esc cancels
terminal_box-stale = Too late: this will not be sent
terminal_box-dropped = The phase ended while you were typing, so that line went to nobody.

terminal_hint-title = Your hint
terminal_hint-chance = ┆ chance { $chance }
terminal_hint-thin = Little evidence so far.
terminal_hint-why = <b>{ $player }:</b> { $reason }

terminal_key-vote = Vote
terminal_key-choose = Choose
terminal_key-ask = Ask
terminal_key-sentences = Lines
terminal_key-hint = Reasons
terminal_key-role = Role
terminal_key-history = Log
terminal_key-end_day = End day
terminal_key-end_talk = End talk
terminal_key-reveal = Skip to the reveal
terminal_key-quit = Quit

terminal_end-won = You win!
terminal_end-lost = You lose.

rank-heading = { $file }: chance is { $chance } each
rank-certain = { $player } (for certain)
rank-thin = { $heading }; the evidence is thin
