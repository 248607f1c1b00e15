### What happens at a table, for every front end.

card-heading = Your role
card-title = You are <b>{ with_article }</b>.
card-alias = At this table your name is <b>{ $player }</b>. Keep it to yourself.
card-team = With you in the { $team }: <b>{ $players }</b>.
card-informer = <b>{ $player }</b> is the informer, and does not know it. If you escape but no villager votes for them, they turn you in and nobody gets the coins.
card-no_vote = You have no vote. Nobody can see that.
card-trait = • { $text }
card-out = You are out of this game. Please keep quiet until it ends.
card-night_log = <b>In private</b>
card-findings = <b>What you have learnt</b>
card-will = Your last will: { $text }
card-teammate = { $player } ({ $role })
card-same_role = { $player }
card-unconfirmed_team = Your fellow { $team }, whose side you do not know: <b>{ $players }</b>.
card-chosen = { $action }: <b>{ $targets }</b>

event-dealt = 🎭 The roles are dealt: { $players } players, and { $deceivers }.
event-deceivers_mafia = { $count } in the mafia
event-deceivers_pirate = one pirate
event-say = <b>{ $player }:</b> { $text }
event-whisper = 🌙 <b>{ $player }:</b> { $text }
event-ghost = 👻 <b>{ $player }:</b> { $text }
event-narrate = 📖 <b>Narrator:</b> { $text }
event-spectator = 👀 <b>{ $name }</b> (watching): { $text }
event-spectate = 👀 <b>{ $name }</b> is watching, and reads what is said among those who are out.
event-someone = Someone
event-agreed = ⏩ Everyone is ready to move on, so there is { $time } to go.
event-out_vote = ⚖️ <b>{ $player }</b> is voted out.
event-out_night = 💀 <b>{ $player }</b> was eliminated in the night.
event-out_left = 🚪 <b>{ $player }</b> has left the game.
event-out_role = They were <b>{ with_article }</b>.
event-will = 📜 <b>{ $player }</b> left a last will: { $text }
event-will_written = { $player } writes a will: { $text }
event-found = { $player } learns: { $text }
event-lineup = In play: { $roles }.
event-counted =
    { $count ->
        [one] { $role }
       *[other] { $count } × { $role }
    }
event-chaos = This is chaos: any role may be in play.
event-out_removed = 🚪 { $who } has removed <b>{ $player }</b>.
event-dead_removed = 🚪 { $who } has removed <b>{ $player }</b> from the talk of those who are out.
event-paused = ⏸️ { $who } has paused the game.
event-more_time = ▶️ { $who } has set the clock running, with { $time } to go.
event-resumed = ▶️ The clock is running, with { $time } to go.
event-guess_on = ⏱️ I was away, so there is more time to guess the agents.
event-blocked = 🚫 Discord blocked something that <b>{ $player }</b> wrote, so nobody saw it and it is not in the record.
event-unread = ⚠️ I was away, and I may not read this channel's history, so what was typed meanwhile is not in the game's record. Please say it again. A manager can prevent this by giving me <b>Read Message History</b>.
event-substitute = { $player } ({ $name })
event-idle = 💤 <b>{ $player }</b>, you neither spoke nor voted all day. After a second such day your seat may be given away.
event-tie = 🎲 The vote was tied, so it was settled at random.
event-quiet_night = Nobody was eliminated in the night.
event-quiet_day = Nobody was voted out.
event-muted = 🔇 { $who } has muted <b>{ $player }</b>.
event-unmuted = 🔊 { $who } has let <b>{ $player }</b> speak again.
event-unmasked = 👁️ A moderator who is not playing has looked up who <b>{ $player }</b> is.
event-hint = Hint for { $player }: { $suspects }
event-guess = { $player } takes these for agents: { $agents }
event-mark = { $player } marks as lies: { $lies }
event-mark_none = { $player } marks no line as a lie.
event-quoted = “{ $text }”
event-agents = Agents: { $agents }
event-nobody = nobody
event-agent = { $player } 🤖
event-confirm = 😇 Everyone is told that <b>{ $player }</b> is <b>{ with_article }</b>.
event-out_day = 💀 <b>{ $player }</b> is eliminated.
event-role = { with_article }

official-host = The host
official-moderator = A moderator
official-playing_moderator = A moderator who is playing
official-named = <b>{ $player }</b>, a moderator who is playing,

handover-idle = <b>{ $player }</b> was idle
handover-left = <b>{ $player }</b> has left
handover-removed = { $who } has removed <b>{ $player }</b>
handover-named = 🔁 { $gone }, so <b>{ $name }</b> now plays that seat. Both names work.
handover-person = 🔁 { $gone }, so a substitute now plays that seat.
handover-agent = 🔁 { $gone }, so an agent now plays that seat.

end-bystanders = 🎉 The { -bystanders } win
end-mafia = { -mafia_mark } The { -mafia } win
end-villagers = 🎉 The villagers win
end-pirate = 🏴‍☠️ The pirate escapes with the treasure
end-nobody = ⚓ Nobody wins
end-jester = 🃏 The { role-jester } wins
end-killer = 🪓 The serial killer wins
end-turned_in = The pirate escaped, but the informer drew no vote and turned them in.
end-abandoned = 🛑 The game is abandoned
end-idle = Nobody killed and nobody voted for three rounds.
end-stalemate = Nobody was eliminated for thirty rounds.
end-stopped = It was stopped.
end-stopped_by = { $who } stopped it.
end-deserted = Every person has left.
end-uncounted = A player muted or removed another as a moderator, so this game is left out of the stats.
end-channel = The bot can no longer post in the game's channel.
end-too_few = Too few players are left.
end-error = Something went wrong in the bot. The game's log is kept.
end-accused = The vote fell on <b>{ $player }</b>.
end-no_accused = The vote fell on nobody.
end-informer = <b>{ $player }</b> was the informer.
end-seat = { $mark } <b>{ $player }</b> was { with_article }{ $notes }
end-voted = voted for { $target }
end-coins =
    { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
end-guess = Who was an agent? Guess now: the masks come off { $when }.
end-reveal = 🎭 The masks come off
end-was = <b>{ $player }</b> was { $names }
end-an_agent = an agent 🤖
end-then = { $first }, then { $second }
end-guesses = { $count } of { $of } guessed agent
end-footer = Game { $game }
end-survivor = 🛟 The survivor wins
end-executioner = 🎯 The executioner wins
end-witch = 🧙 The witch wins

hint-title = 🔎 Your hint · { $phase }
hint-chance = With no evidence, each would be { $chance }.
hint-thin = <b>The evidence is thin so far</b>, so this is little better than a guess.
hint-suspect = <b>{ $player }</b> · { $p }
hint-certain = { $p } for certain
hint-team = Likeliest team: <b>{ $players }</b> · { $p }
hint-reason = ↳ { $reason }
hint-rest = Less likely: { $players }
hint-footer = A hint is often wrong. Deceivers get one too, so showing it proves nothing.
hint-transfer = Its percentages were not measured on games like this one.

menu-nobody = Nobody
menu-vote = 🗳️ Vote for…
menu-topic = Say a ready-made sentence…
menu-about = About whom?
menu-sentence = Pick a sentence
menu-guess = Pick every seat that you take for an agent
menu-lies = Pick your lines that were lies. They become part of the game's record.
menu-line = Your line
menu-setup = Custom roles
menu-switches = More rules
menu-length = Length of the { $phase }, like 90s, 5m or 8h
menu-roles = Roles; other seats are { -bystanders }
menu-roles_example = { role-godfather }, { role-mafioso }, { role-detective }, { role-doctor }
menu-second = And the second?
menu-confirm = { $action }: { $targets }? It cannot be undone.
menu-yes = Yes
menu-no = No
menu-action = What do you do?
menu-settings_tie = A tie
menu-settings_opening = The first phase
