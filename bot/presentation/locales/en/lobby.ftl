### Lobbies, sign-ups and schedules.

lobby-title = { $game } · waiting for players
lobby-steps = Press <b>Join</b>. The host presses <b>Begin</b> when everyone is in.
lobby-players = <b>Players ({ $count } of { $most }):</b> { $players }
lobby-host = { $player } (host)
lobby-masked = 🎭 <b>Masked table.</b> Joining is private, and everyone plays under an alias.
lobby-agents_hidden = 🤖 Agents may be playing. You will not be told which seats.
lobby-agents_open =
    🤖 Beginning now seats { $count ->
        [one] one agent.
       *[other] { $count } agents.
    }
lobby-agents_honest = Agents are never deceivers in this game.
lobby-least = It takes { $least } players.
lobby-lengths = ⏱️ { $lengths }
lobby-setup = 🃏 { $setup }
lobby-rule = • { $rule }
lobby-footer = Names, game chat, night chat and votes are logged, and players can export them. See /tipoff privacy.
lobby-closed = This lobby has closed. Open another with /{ $kind } start.
lobby-length = { $phase } { $time }

button-join = Join
button-leave = Leave
button-begin = Begin
button-settings = Settings
button-timers = Timers
button-custom = Custom roles
button-again = Rematch

reply-opened = The lobby is open, and you are in it as the host. Press <b>Begin</b> when everyone has joined.
reply-joined = You are in. Your role will come by DM.
reply-opening = Discord is not taking my messages just now. The lobby will appear as soon as it does, with you as the host.
reply-substitute = This game has begun, so you are standing by. If a seat comes free, I will DM you their role.
reply-ping_on = I will DM you once, when the next lobby opens here. Use the command again to cancel.
reply-ping_off = I will not DM you about the next lobby.

dm-welcome = You have joined a game of { $game } in { $channel }. Your role will arrive here.
dm-standing_by = You are standing by for the game of { $game } in { $channel }. If a seat comes free, its role will arrive here.
dm-ping = A { $game } lobby has opened in { $channel }.
