### A server's settings and records, and a person's data.

percent = { $number }%

in_days =
    { $days ->
        [one] one day
       *[other] { $days } days
    }

server-title = This server's settings
server-settings =
    <b>Channels:</b> { $channels }
    <b>Default setup:</b> { $setup }
    <b>Default timers:</b> { $lengths }
    <b>Hints:</b> { $hints }
    <b>Agents:</b> { $agents }
    <b>Language:</b> { $language }
    <b>Theme:</b> { $theme }
    <b>Quiet:</b> { $quiet }
    <b>Detector:</b> { $detector }
    <b>Finished games are kept for:</b> { in_days }
server-everywhere = all
server-allowed = allowed
server-off = off
server-quiet = on, so I remove posts by players who are out, and by players at night
server-cannot_remove = ⚠️ <b>Quiet needs the Manage Messages permission</b>, which I lack { $where }. To grant it: <b>Server Settings</b>, <b>Roles</b>, my role, <b>Permissions</b>, <b>Manage Messages</b>. Or for one channel: <b>Edit Channel</b>, then <b>Permissions</b>. Until then, such posts stay.
server-here = in this channel
server-in_channels = in { $channels }
server-by_locale = { $language }, by the server's own setting in Discord
server-footer = Change them with the options of /tipoff settings. They apply to new lobbies.

# As Discord's settings name them.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files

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
stats-rating = <b>Your rating:</b> { $points } ({ $change } in your last game), place { $place } of { $people } · { $season }
stats-place = <b>{ $place }.</b>
stats-leader = { $place } <b>{ $name }</b> · { $points } · won { $wins } of { $games }
stats-empty = No games yet.
stats-unrated =
    { $count ->
        [one] One game is still being rated.
       *[other] { $count } games are still being rated.
    }
stats-footer = Everyone starts at 1000. A rating allows for your side, the setup and who else played. Games against agents alone do not count.
stats-posted = Posted.
button-higher_places = Higher places
button-lower_places = Lower places
button-post_board = Post in this channel

season-preseason = Preseason
season-numbered = Season { $number }
season-named = Season { $number }: { $name }
season-not_started = <b>{ $season }</b>, until a manager uses /tipoff season start
season-running = <b>{ $season }</b> · since { $date }
season-over = <b>{ $season }</b> · ended { $date }
season-pick = Another season
season-started = <b>{ $season }</b> has begun, and everyone starts at 1000. /mafia leaderboard and /pirate leaderboard show it, and earlier seasons too.
season-confirm = End <b>{ $season }</b>? Its places become final, and no game is rated until you start the next season. Games that are still running do not count for it.
season-ended = <b>{ $season }</b> is over. /mafia leaderboard shows its final places, and can post them. /tipoff season start begins the next.
button-end_season = End the season
refused-season_running = Season { $number } is still running. End it first, with /tipoff season end.
refused-no_season_running = No such season is running. /tipoff season start begins one.
refused-no_such_season = This server has no season { $number }.

privacy-title = Your data
privacy-policy =
    When you join a game, I store your Discord id and display name, your role, what you say in the game (night chat too), your votes, the hints that you were shown, and your rating. If you narrate, watch or wait for a seat, I store your id, your name and what you write in that game. I also store your time zone if you give one, and your weekly games. I keep nothing else that you write.

    During a game, its narrator sees every role and private chat, and spectators read the talk of those who are out. Anyone in the server can see and post its leaderboard.

    A finished game can be exported by its players, its narrator, this server's managers and whoever runs this bot. Exports hold names but no ids. Nothing that you write is used to train a model.

    Games are deleted after <b>{ in_days }</b>, and a rating with its last game. A server's data is deleted <b>{ $removed } days</b> after I am removed from it.

    /tipoff data gives you a copy. /tipoff erase erases it. /tipoff report reaches whoever runs this bot.
privacy-voice = In games with agents, public chat also goes to a language model that words their lines.
privacy-contact = Contact: { $contact }
privacy-copy = All that is stored about you.
privacy-confirm = This erases your id, your name, your lines, your stats and your ratings from every finished game, in all servers. It also ends your weekly games and takes you off sign-ups. Your seats and votes stay, under no name, so that the other players keep their games. It cannot be undone.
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
