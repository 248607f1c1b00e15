### What only the Discord bot says.

in_days =
    { $days ->
        [one] one day
       *[other] { $days } days
    }

held-title = Not sent yet
held-why = You may have meant this for someone else, so I have <b>not</b> sent it. It can go to:
held-table = • <b>everyone</b> in { $channel } ({ $game })
held-team = • <b>your team</b> in { $channel } ({ $game })
held-dead = • <b>those who are out</b> in { $channel } ({ $game })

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

server-title = This server's settings
server-settings =
    <b>Channels:</b> { $channels }
    <b>Default setup:</b> { $setup }
    <b>Default timers:</b> { $lengths }
    <b>Hints:</b> { $hints }
    <b>Agents:</b> { $agents }
    <b>Detector:</b> { $detector }
    <b>Finished games are kept for:</b> { in_days }
server-everywhere = all
server-allowed = allowed
server-off = off
server-footer = Change them with the options of /tipoff settings. They apply to new lobbies.

stats-title = { $game } in this server
stats-share = { $part } of { $whole } ({ $percent })
stats-none = none yet
stats-you = <b>Your wins:</b> { $wins }
stats-honest = On an honest side: { $wins }
stats-deceiver = As a deceiver: { $wins }
stats-server = <b>Games decided here:</b> { $games }
stats-hints = The day's last hint had a deceiver on top: { $right }. Chance: { $chance }.
stats-agents = Hidden agents spotted: { $spotted }
stats-leaderboard = 🏆 { $game } leaderboard
stats-leader = <b>{ $place }.</b> { $name } won { $wins }
stats-empty = No games yet.
stats-footer = Games played alone against agents do not count.

privacy-title = Your data
privacy-policy =
    When you join a game, I store your Discord id and display name, your role, what you say in the game (night chat too), your votes, and the hints that you were shown. I keep nothing that you write outside a game.

    A finished game can be exported by its players, this server's managers and whoever runs this bot. Exports hold names but no ids. Nothing that you write is used to train a model.

    Games are deleted after <b>{ in_days }</b>, and a server's data <b>{ $removed } days</b> after I am removed from it.

    /tipoff data gives you a copy. /tipoff erase erases it. /tipoff report reaches whoever runs this bot.
privacy-voice = In games with agents, public chat also goes to a language model that words their lines.
privacy-contact = Contact: { $contact }
privacy-copy = All that is stored about you.
privacy-confirm = This erases your id, your name, your lines and your stats from every finished game, in all servers. Your seats and votes stay, under no name, so that the other players keep their games. It cannot be undone.
privacy-erased =
    Done. You were erased from { $count ->
        [one] one game.
       *[other] { $count } games.
    }
privacy-unfinished =
    { $count ->
        [one] One game is not over yet, so I left it alone. Erase again when it has ended.
       *[other] { $count } games are not over yet, so I left them alone. Erase again when they have ended.
    }
privacy-reported = Thank you. Whoever runs this bot can read your report, with your id.

live-ends = Ends { $when }.
live-speak_open = Talk here in the channel.
live-speak_masked = Talk with <b>Speak</b>, /say or a DM to me. What you type here is not part of the game.
live-night = Your role is in your DMs, and under <b>My role</b>.
live-alive = <b>Alive ({ $count }):</b> { $players }
live-votes = 🗳️ <b>{ $player } { $count }</b> · { $voters }
live-out = <b>Out:</b> { $players }
live-was = { $player } ({ $role })
live-host = { $footer } · host: { $player }
live-footer = Game { $game } · { $deceivers }

button-join = Join
button-leave = Leave
button-begin = Begin
button-hints = Hints on/off
button-vote = Vote
button-role = My role
button-hint = Hint
button-speak = Speak
button-whisper = Whisper to your team
button-answer = Answer ({ $player })
button-skip = Skip ahead
button-skip_end = Skip to the reveal
button-guess = Guess the agents
button-export = Replay
button-lies = Mark my lies
button-recap = Recap
button-more = More lines
button-none = None
button-settings = Settings
button-timers = Timers
button-custom = Custom roles
button-will = Last will
button-again = Rematch
button-erase = Erase my data
button-send_table = Everyone · { $game }
button-send_team = My team · { $game }
button-send_dead = Those who are out · { $game }
button-discard = Discard

reply-opened = The lobby is open, and you are in it as the host. Press <b>Begin</b> when everyone has joined.
reply-joined = You are in. Your role will come by DM.
reply-dms_closed = ⚠️ I cannot DM you. To allow it: tap the server's name, then <b>Privacy Settings</b>, then <b>Direct Messages</b>.
reply-dms_limited = ⚠️ Discord has restricted this bot's DMs (code { $code }). Nothing is wrong with your settings.
reply-dms_refused = ⚠️ Discord refused my DM to you (code { $code }). Nothing is wrong with your settings.
reply-without_dms = You can play without: the <b>My role</b> button shows all that the DMs would.
reply-opening = Discord is not taking my messages just now. The lobby will appear as soon as it does, with you as the host.
reply-which = That fits more than one player.
reply-discarded = Discarded. Nobody saw it.
reply-left = You have left.
reply-begun = The game is on.
reply-hints_on = Hints are <b>on</b>. You will get one by DM each day, and it stays up to date.
reply-hints_off = Hints are <b>off</b>.
reply-voted = You chose <b>{ $target }</b>. You can change that until the time is up.
reply-withdrawn = You chose nobody. You can change that until the time is up.
reply-said = Said.
reply-whispered = Whispered.
reply-stopped = Stopped.
reply-substitute = This game has begun, so you are standing by. If a seat comes free, I will DM you their role.
reply-haunted = Said, to the others who are out.
reply-will = Your will is written. It is read out if you are eliminated.
reply-ping_on = I will DM you once, when the next lobby opens here. Use the command again to cancel.
reply-ping_off = I will not DM you about the next lobby.
reply-skipped = Skipping ahead.
reply-guessed = Your guess is in.
reply-marked =
    Saved. You have marked { $count ->
        [one] one line as a lie.
       *[other] { $count } lines as lies.
    }
reply-export = Game { $game }, with all its secrets.
reply-done = Done.
reply-unmasked = <b>{ $player }</b> is { $name }.
reply-a_person = { $name } (<@{ $user }>)
reply-an_agent = an agent
reply-press_again = I was too slow to open that form. Please press the button again.
reply-failed = Something went wrong, so that may not have counted. Please try again.
reply-not_shown = Discord would not show my answer (code { $code }). Whoever runs this bot can see why.
reply-not_saved = I could not save that, so it did not count. Please try again.
reply-cancelled = Nothing was done.
reply-instant = Done. { $action }: <b>{ $target }</b>.

dm-welcome = You have joined a game of { $game } in { $channel }. Your role will arrive here.
dm-standing_by = You are standing by for the game of { $game } in { $channel }. If a seat comes free, its role will arrive here.
dm-signature = -# { $game } in { $channel }
dm-choose_again = Someone is out, so <b>choose again</b>.
dm-locked = I cannot post in { $channel } just now, so the clock is stopped. The game goes on when I can.
dm-untimely_talk = Only what you type in { $channel } during the open talk is part of the game, so that line is not.
dm-unrecorded = What you typed is not in the game's record. { $reason }
dm-out = You are out of the game in { $channel }. Please keep quiet there. What you write here goes to the others who are out.
dm-ping = A { $game } lobby has opened in { $channel }.
dm-replaced = Your seat in { $channel } has been given away, and you are free to join another game.
dm-abandoned = The game in { $channel } is abandoned, because I can no longer post there. You are free to join another.
dm-dead_talk = You are out, so what you write in { $channel } is not part of the game. Please do not spoil it.
dm-masked_talk = The table in { $channel } is masked, so what you type there is not part of the game, and may give you away. Use <b>Speak</b>, /say, or write to me here.
dm-prompt = { $phase }. { $task } It ends { $when }.
dm-team = Whatever you write here now goes to <b>{ $players }</b>.

recap-title = 📋 Lies of game { $game }
recap-none = Nobody has marked their lines yet. Players can, with <b>Mark my lies</b>.
recap-marked =
    { $markers ->
        [one] One player has
       *[other] { $markers } players have
    } marked their lines, and owned up to { $lies ->
        [one] one lie.
       *[other] { $lies } lies.
    }
recap-score = The lie detector had flagged { $caught } of those lies, and { $false_alarms } of the { $truths } other lines. It learnt on another game, and most lines that it flags are true.
recap-unavailable = The lie detector is not available just now. Try again in a few minutes.
recap-caught = 🚩 <b>{ $player }:</b> { $text }
recap-missed = ▫️ <b>{ $player }:</b> { $text }

help-roles = The roles
help-role = <b>{ $role }</b>: { $text }
help-night_order = A night resolves in this order: { $steps }.
help-mafia =
    <b>How to play Mafia</b>
    { $pitch }

    <b>1.</b> /mafia start opens a lobby. Friends press <b>Join</b>, then you press <b>Begin</b>. Alone? Agents fill the table.
    <b>2.</b> Your role comes by DM, and the <b>My role</b> button shows it too.
    <b>3.</b> By day, talk and press <b>Vote</b>. Whoever has most votes is out, and their role is shown.
    <b>4.</b> At night the mafia choose a victim by DM.

    /mafia hints on sends you ranked suspects. /mafia ask puts a question to a player. /mafia export gives you a finished game.
help-pirate =
    <b>How to play Pirate</b>
    { $pitch }

    <b>1.</b> /pirate start opens a lobby. Friends press <b>Join</b>, then you press <b>Begin</b>. Alone? Agents fill the table.
    <b>2.</b> Your role comes by DM, and the <b>My role</b> button shows it too.
    <b>3.</b> Talk: type, or pick a ready-made sentence from the menu.
    <b>4.</b> Press <b>Vote</b>. With four players it takes two of the three villagers; with more, most votes decide.

    /pirate hints on sends you ranked suspects. /pirate ask puts a question to a player. /pirate export gives you a finished game.
help-roles_hint = Look one up with /mafia roles role:NAME.
help-modifiers = 🔧 <b>Modifiers</b>, which go before a role in a setup
help-in_play = 🎭 <b>In play here</b>
help-other_names = Also called: { $names }.
help-see_also = See also: { $roles }.

claims-title = <b>📣 Claims</b>, which may be lies
claims-role = <b>{ $player }</b> claims { $role }
claims-no_role = <b>{ $player }</b>
claims-was = { $claim }, and was { with_article }
claims-quote = { $claim } · “{ $text }”
claims-report = ↳ { $finding }
claims-correct = Misread? Withdraw a claim of yours…
claims-withdraw_all = Withdraw all that I claimed
claims-withdraw_report = Withdraw my report on { $target }
claims-made = The table has been told.
claims-withdrawn = Withdrawn, and the table has been told. /mafia claim makes a new one.
