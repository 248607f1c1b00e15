### Narrators and spectators.

watch-lobby_narrator = 📖 <b>{ $name }</b> narrates, and sees every role, night action and private chat.
watch-lobby_spectators =
    { $count ->
        [0] 👀 Spectators see no roles, but can talk with those who are out.
       *[other] 👀 Spectators ({ $names }) see no roles, but can talk with those who are out.
    }
watch-narrating = You are the narrator and the host, with no seat. Roles and night actions will come to you by DM. Post flavour with /say.
watch-narrating_dm = You are narrating the game of { $game } in { $channel }. Its secrets will arrive here.
watch-spectating = You are watching. News and the talk of those who are out will come by DM, and you can answer there. While you watch, and once the game has begun, you cannot take a seat.
watch-spectating_dm = You are watching the game of { $game } in { $channel }. What you write here goes to those who are out.
watch-without_dms = ⚠️ I cannot DM you, but the <b>My role</b> button shows all that the DMs would.
watch-title_narrator = Narrator
watch-title_spectator = Spectator
watch-you_narrator = You see everything. Please give nothing away.
watch-you_spectator = You are watching, and can talk with those who are out. Please give nothing away.
watch-phase = <b>{ $phase }</b>
watch-role = { $mark } <b>{ $player }</b>: { $role }
watch-informer = <b>{ $player }</b> is the informer.
watch-used = { $player } · { $action }: { $targets }
watch-removed = <b>{ $name }</b> is no longer watching, and cannot come back in this game.

button-narrate = Narrate
button-watch = Watch
button-late_watch = Watch
button-late_join = Stand by for a seat
button-write_narrator = Post flavour
button-write_spectator = Write to those who are out

refused-already_watching = You are watching this game already. /say speaks, and the leave command stops it.
refused-has_narrator = { $name } is narrating this game.
refused-leave_to_watch = You have a seat here. Press Leave first.
refused-no_spectators = The host has closed this game to spectators.
refused-nobody_seated = Nobody has joined yet.
refused-not_watching = You are not narrating or watching this game.
refused-playing_not_watching = You have had a seat in this game, so you cannot be a spectator.
refused-stopped_watching = You have stopped watching this game, and cannot come back to it.
refused-too_many_spectators = This game has room for { $most } spectators, and is full.

setting-spectators = Spectators may talk with those who are out
