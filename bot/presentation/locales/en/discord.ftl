### What only the Discord bot says.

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

button-hints = Hints on/off
button-role = My role
button-hint = Hint
button-speak = Speak
button-whisper = Whisper to your team
button-answer = Answer ({ $player })
button-ready = Ready to move on
button-alerts = Alerts on/off
button-skip = Skip ahead
button-skip_end = Skip to the reveal
button-guess = Guess the agents
button-export = Replay
button-lies = Mark my lies
button-recap = Recap
button-more = More lines
button-none = None
button-will = Last will
button-erase = Erase my data

reply-dms_closed = ⚠️ I cannot DM you. To allow it: tap the server's name, then <b>Privacy Settings</b>, then <b>Direct Messages</b>.
reply-dms_limited = ⚠️ Discord has restricted this bot's DMs (code { $code }). Nothing is wrong with your settings.
reply-dms_refused = ⚠️ Discord refused my DM to you (code { $code }). Nothing is wrong with your settings.
reply-without_dms = You can play without: the <b>My role</b> button shows all that the DMs would.
reply-which = That fits more than one player.
reply-left = You have left.
reply-begun = The game is on.
reply-hints_on = Hints are <b>on</b>. You will get one each day, here where only you see it or else by DM, and it stays up to date.
reply-hints_off = Hints are <b>off</b>.
reply-voted = You chose <b>{ $target }</b>. You can change that until the time is up.
reply-withdrawn = You chose nobody. You can change that until the time is up.
reply-ready = You are <b>ready</b>. Once everyone alive is, this phase ends early. Nobody is told who is. Press again to take it back.
reply-unready = You are <b>no longer ready</b>.
reply-unchosen = ⚠️ You have not made your choice yet.
reply-said = Said.
reply-whispered = Whispered.
reply-stopped = Stopped.
reply-said_to_the_dead = Said, to the others who are out.
reply-will = Your will is written. It is read out if you are eliminated.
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

dm-signature = -# { $game } in { $channel }
dm-choose_again = Someone is out, so <b>choose again</b>.
dm-locked = I cannot post in { $channel } just now, so the clock is stopped. The game goes on when I can.
dm-out = You are out of the game in { $channel }. Please keep quiet there. What you write here goes to the others who are out.
dm-out_watched = You are out of the game in { $channel }. Please keep quiet there. What you write here goes to the others who are out, and to anyone who narrates or watches.
dm-replaced = Your seat in { $channel } has been given away, and you are free to join another game.
dm-abandoned = The game in { $channel } is abandoned, because I can no longer post there. You are free to join another.
dm-prompt = { $phase }. { $task } It ends { $when }.
dm-team = Whatever you write here now goes to <b>{ $players }</b>.

alert-on = Alerts are <b>on</b>. I will DM you when a phase begins, and when it is about to end.
alert-off = Alerts are <b>off</b>.
alert-phase = 🔔 <b>{ $phase }</b> has begun in { $channel }. It ends { $when }.
alert-near = ⏳ <b>{ $phase }</b> ends { $when } in { $channel }.
alert-near_unchosen = ⏳ <b>{ $phase }</b> ends { $when } in { $channel }, and <b>you have not made your choice</b>.

help-roles = The roles
help-role = <b>{ $role }</b>: { $text }
help-night_order = A night resolves in this order: { $steps }.
help-mafia =
    <b>How to play { game-mafia }</b>
    { $pitch }

    <b>1.</b> /mafia start opens a lobby. Friends press <b>Join</b>, then you press <b>Begin</b>. Alone? Agents fill the table.
    <b>2.</b> Your role comes by DM, and the <b>My role</b> button shows it too.
    <b>3.</b> By day, talk, and vote from the menu or by typing “vote” and a name. Whoever has most votes is out, and their role is shown.
    <b>4.</b> At night the { -mafia } choose a victim by DM.

    /mafia hints on sends you ranked suspects. /mafia ask puts a question to a player. /mafia export gives you a finished game.
help-pirate =
    <b>How to play Pirate</b>
    { $pitch }

    <b>1.</b> /pirate start opens a lobby. Friends press <b>Join</b>, then you press <b>Begin</b>. Alone? Agents fill the table.
    <b>2.</b> Your role comes by DM, and the <b>My role</b> button shows it too.
    <b>3.</b> Talk: type, or pick a ready-made sentence from the menu.
    <b>4.</b> Vote from the menu. With four players it takes two of the three villagers; with more, most votes decide.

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
