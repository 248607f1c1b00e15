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
