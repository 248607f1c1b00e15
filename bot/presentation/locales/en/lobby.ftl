### Lobbies, sign-ups and schedules.

lobby-title = { $game } · waiting for players
lobby-title_sign_up = { $game } · sign-ups are open
lobby-starts = 📅 <b>Begins</b> { $when }
lobby-weekly = 🔁 <b>Every week.</b> The next begins { $when }
lobby-sign_up = Press <b>Join</b> to sign up. You get a reminder by DM, and the game begins by itself.
lobby-steps = Press <b>Join</b>. The host presses <b>Begin</b> when everyone is in.
lobby-players = <b>Players ({ $count } of { $most }):</b> { $players }
lobby-waiting = <b>Waiting list:</b> { $players }
lobby-host = { $player } (host)
lobby-masked = 🎭 <b>Masked table.</b> Joining is private, and everyone plays under an alias.
lobby-agents_hidden = 🤖 Agents may be playing. You will not be told which seats.
lobby-agents_open =
    🤖 Beginning now seats { $count ->
        [one] one agent.
       *[other] { $count } agents.
    }
lobby-agents_honest = Agents are never deceivers in this game.
lobby-agents_english = 🤖 Agents speak English, and understand only English and the ready-made sentences.
lobby-least = It takes { $least } players.
lobby-lengths = ⏱️ { $lengths }
lobby-setup = 🃏 { $setup }
lobby-roles_of_a_kind = { $count } { $role }
lobby-rule = • { $rule }
lobby-footer = Names, game chat, night chat and votes are logged, and players can export them. See /tipoff privacy.
lobby-closed = This lobby has closed. { $why } { $next }
lobby-length = { $phase } { $time }

duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s
duration-pair = { $first } { $second }

closed-empty = Nobody was left in it.
closed-idle = Nothing happened in it for { $time }.
closed-stopped = Its host called it off.
closed-moderated = A moderator called it off.
closed-channel = I can no longer post in its channel.
closed-no_room = There was no room for the game until long after its start time.
closed-missed = I was offline until long after its start time.
closed-open_another = Open another with /{ $kind } start.
closed-next_week = Sign-ups for the next week open in its place.
closed-lapsed =
    { $count ->
       *[other] That makes { $count } weeks without a game, so the weekly game has ended.
    }
closed-weekly_lost = The weekly game has ended.

setting-limit =
    { $most ->
       *[other] Up to { $most } players, then a waiting list
    }
setting-skill_beginner = Agents play like beginners
setting-skill_casual = Agents play casually
setting-skill_expert = Agents play their best
setting-theme = Theme: { $theme }

menu-settings_limit = The most players
menu-settings_skill = The agents' skill
menu-settings_theme = The theme
menu-saved = 💾 { $name }
menu-saved_setups = Use a saved setup…
menu-save_as = Save these settings
menu-setup_name = A name for them
menu-remove = Remove someone…
menu-start_time = When? Like: friday 8pm Berlin, weekly
menu-call_off = Call off one game…
menu-end_weekly = End a weekly game for good…

button-join = Join
button-leave = Leave
button-begin = Begin
button-settings = Settings
button-timers = Timers
button-custom = Custom roles
button-again = Rematch
button-balance = Balance
button-save_as = Save as…
button-table_page = Players and time ▸
button-rules_page = ◂ Rules
button-start_time = Start time
button-readmit = Let the removed back
button-begin_now = Begin now
button-cannot_come = I cannot come
button-calls_off = No more of these
button-calls_on = Tell me of rematches again

reply-opened = The lobby is open, and you are in it as the host. Press <b>Begin</b> when everyone has joined.
reply-joined = You are in. Your role will come by DM.
reply-opening = Discord is not taking my messages just now. The lobby will appear as soon as it does, with you as the host.
reply-substitute = This game has begun, so you are standing by. If a seat comes free, I will DM you their role.
reply-scheduled = The game begins { $when }. Sign-ups are open, and you are in as the host.
reply-scheduled_weekly = The game is every week, first on { $when }. Sign-ups are open, and you are in as the host.
reply-your_zone = Time zone: { $zone }.
reply-signed_up = You are signed up for { $when }. I will remind you by DM.
reply-waiting = The table is full, so you are on the waiting list. I will DM you if a seat comes free.
reply-without_reminders = But I cannot remind you, so note the time.
reply-begin_early = This game is set for { $when }, so its players may not be here. Begin it now?
reply-removed = <b>{ $name }</b> is out of this lobby, and cannot join it again.
reply-removed_masked = That person cannot be in this lobby now. You are not told whether they had joined.
reply-removed_nobody = That person cannot join this lobby now.
reply-readmitted = Those who were removed can join again.
reply-calls_off = I will not DM you about rematches.
reply-calls_on = I will DM you when a game that you have just played gets a rematch.
reply-ping_on = I will DM you once, when the next lobby opens here. Use the command again to cancel.
reply-ping_off = I will not DM you about the next lobby.

dm-welcome = You have joined a game of { $game } in { $channel }. Your role will arrive here.
dm-standing_by = You are standing by for the game of { $game } in { $channel }. If a seat comes free, its role will arrive here.
dm-ping = A { $game } lobby has opened in { $channel }.
dm-signed_up = You are signed up for { $game } in { $channel }. Your reminders and your role will arrive here.
dm-waiting = You are on the waiting list for { $game } in { $channel }. If a seat comes free, you will hear of it here.
dm-reminder = ⏰ Your game of { $game } in { $channel } begins { $when }.
dm-rescheduled = 📅 Your game of { $game } in { $channel } now begins { $when }.
dm-delayed = Your game of { $game } in { $channel } is late, because another game is in its way. I will tell you when it is about to begin.
dm-not_begun = It is time for { $game } in { $channel }, but too few people are free for it to begin by itself. The lobby stays open for a while, and its host can press <b>Begin</b>.
dm-moved_up = A seat has come free in { $channel }, and it is yours. Your role in { $game } will arrive here.
dm-moved_down = The table in { $channel } has been made smaller, so you are now on its waiting list.
dm-busy = You are in another game, so your seat at { $game } in { $channel } has been given up.
dm-no_seat = { $game } has begun in { $channel }, and no seat came free for you.
dm-removed = You have been removed from the { $game } lobby in { $channel }.
dm-closed = The { $game } lobby in { $channel } has closed. { $why } { $next }
dm-rematch = 🔁 A rematch of your { $game } game has opened in { $channel }. Press <b>Join</b> there to play.

schedule-title = Games to come
schedule-none = Nothing is scheduled.
schedule-footer = Schedule one with /{ $kind } start at: friday 8pm
schedule-once =
    <b>{ $number }. { $game }</b> in { $place }
    { $when }
schedule-weekly =
    <b>{ $number }. { $game }</b>, every week, in { $place }
    { $when }
schedule-sign_up = { $when } · [Sign up]({ $link })
schedule-under_way = This week’s is under way. Sign-ups for the next open when it ends.
schedule-option = { $number }. { $game }
schedule-called_off = That game is called off, and those who signed up are told.
schedule-skipped = That week is called off, and those who signed up are told. Sign-ups for the next week open in its place.
schedule-ended = That weekly game has ended.
schedule-gone = That game has begun or closed already.

setups-title = Saved setups ({ $count } of { $most })
setups-none = This server has saved none yet.
setups-entry = 💾 <b>{ $name }</b> · { $setup }
setups-how = Play one with /{ $kind } start setup:NAME, and see its balance with /{ $kind } setups setup:NAME. A moderator saves a lobby’s settings under <b>Settings</b>, then <b>Save as…</b>
setups-saved = Saved as <b>{ $name }</b>. Anyone here can pick it under /{ $kind } start setup.
setups-replaced = Saved in place of the earlier <b>{ $name }</b>.
setups-deleted = <b>{ $name }</b> is deleted.

balance-title = Simulated balance, { $count } players
balance-agents =
    { $count ->
        [one] <b>Agents in every seat</b>, one game
       *[other] <b>Agents in every seat</b>, { $count } games
    }
balance-random =
    { $count ->
        [one] <b>Random moves</b>, one game
       *[other] <b>Random moves</b>, { $count } games
    }
balance-too_few = That is too few to tell anything yet.
balance-share = { $ending }: <b>{ $rate }</b> ({ $low }–{ $high })
balance-footer = No people played these games, and yours may go differently: use them to compare setups. Ranges are 95% intervals. Ask again to add more games.

refused-channel_booked = A scheduled game is about to begin in this channel. Join that one, or try another channel or a thread.
refused-starts_too_close = Another game in this channel begins within { $minutes } minutes of that. Pick another time, or another channel.
refused-too_many_schedules = A server can have { $most } games scheduled. Cancel one first.
refused-stop_schedule = No game is running here. To call off a scheduled one, use /{ $kind } schedules.
refused-not_your_schedule = That is for whoever scheduled the game, or a moderator.
refused-waiting_list_full = The table is full, and so is its waiting list of { $most }.
refused-removed = You have been removed from this game.
refused-remove_self = To go yourself, press <b>Leave</b>.
refused-too_many_removed = A lobby can keep out { $most } people. Let them back first.
refused-time_unreadable = I cannot read “{ $text }” as a time. Write it like: friday 8pm, 20:30, 15 jan 7pm, in 2 hours.
refused-time_of_day = At what time on that day? Add it, like: friday 8pm.
refused-time_ambiguous = Is that { $time } am or { $time } pm? Write which.
refused-date_ambiguous = “{ $text }” is a different day in different countries. Write the month as a word, like: 3 apr.
refused-no_such_date = There is no such day. Check the date, and that the day of the week fits it.
refused-time_past = “{ $text }” has passed.
refused-time_far = A game can be scheduled up to { $most } days ahead.
refused-only_weekly = A game can repeat once a week, like: every friday 8pm. For more days, schedule each one.
refused-weekly_needs_time = A weekly game needs a start time. Add <b>at</b>, like: friday 8pm.
refused-zone_needed = I do not know your time zone yet. Add your city to the time, like: friday 8pm Berlin. I will remember it.
refused-zone_unknown = I know no time zone called “{ $text }”. Try a large city near you, like Berlin, or an offset, like UTC+2.
refused-zone_close = I know no time zone called “{ $text }”. Did you mean one of these? { $zones }
refused-zone_several = “{ $text }” can mean several time zones. Name a city, such as: { $zones }.
refused-too_many_setups = A server can save { $most } setups for each game. Delete one first.
refused-no_such_setup = This server has no saved setup called “{ $name }”.
refused-setup_name = A name needs a letter or a digit, and holds at most { $most } characters.
refused-setup_name_taken = “{ $name }” is one of my own setups. Pick another name.
refused-nothing_to_save = Give the <b>setup</b> to save, or use this in a channel with a lobby or a game.
refused-delete_alone = Use <b>delete</b> without the other options.
