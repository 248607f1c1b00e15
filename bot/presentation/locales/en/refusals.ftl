### Why something was not done.

refused-ability_changed = What you can do has changed, so that did not count. <b>My role</b> shows what you can do now.
refused-already_begun = This game has begun. You can join the next one.
refused-already_sent = That line has been sent already.
refused-already_joined = You are in already.
refused-ask_later = Questions are for the time of open talk.
refused-barred = You have narrated, watched or moderated this game, so you cannot take a seat in it.
refused-too_many_seats = You hold { $most } seats already, which is the most. Leave one first.
refused-ending_early = Everyone was ready, so this phase is about to end.
refused-busy = I am too busy for that just now. Please try again in a minute.
refused-cannot_post = I cannot post here. If this is a private thread, mention me in it, and then try again.
refused-channel_taken = This channel has a game already. Try another channel, or a thread.
refused-channel_not_allowed = In this server, games are played in { $channels }.
refused-empty_line = There is no text in that.
refused-export_denied = Only that game's players and the server's managers can have it.
refused-export_too_large = That export is too large for Discord. Ask whoever runs the bot for it.
refused-game_over = That game is over.
refused-guessing_over = Guessing is over.
refused-hint_failed = The detector failed, so there is no hint just now.
refused-host_full = I am hosting as many games as I can. Please try again in a few minutes.
refused-host_only = Only the host or a moderator can do that.
refused-left_server = You are no longer in that game's server.
refused-line_too_long = A line holds at most { $most } characters.
refused-lobby_closed = That lobby has closed.
refused-missing_permissions = I need these permissions here: <b>{ $names }</b>. Someone who manages the server can add them under <b>Edit Channel</b>, then <b>Permissions</b>.
refused-moderator_only = That takes the Timeout Members or Manage Messages permission.
refused-moderator_playing = You are in this game, so you cannot look behind a mask.
refused-muted = A moderator has muted you in this game.
refused-no_finished_game = There is no finished game of yours to export in this server.
refused-no_game = There is no game here. Open one with /mafia start or /pirate start.
refused-no_hint_at_night = Hints come by day.
refused-no_hints = This game has no hints.
refused-manager_only = That takes the Manage Server permission, in a server.
refused-retention_limit = Whoever runs this bot keeps games for at most { in_days }.
refused-too_many_channels = The list holds at most { $most } channels.
refused-too_many_pings = { $most } people are waiting for this channel already.
refused-too_many_reports = You can send { $most } reports a day.
refused-no_lines = You said nothing in that game.
refused-no_seat = You are not in a game just now. In a server, try /mafia start.
refused-no_such_game = I know no such game in this server.
refused-no_talk_night = It is night, and you are asleep.
refused-no_talk_vote = The talk is over. It is time to vote.
refused-no_vote_day = There is nobody left for you to vote for.
refused-no_vote_night = You have nothing to choose tonight. The vote opens at dawn.
refused-no_vote_talk = The vote opens when the talk ends.
refused-no_vote_vote = The pirate has no vote at a table of four. Nobody can see that you did not vote.
refused-not_alone = Skipping is for someone who plays alone.
refused-not_asked = That question is for <b>{ $player }</b>.
refused-not_begun = The game has not begun yet.
refused-not_masked = That is for masked tables.
refused-not_over = That has to wait until the game is over.
refused-not_playing = You are not in this game.
refused-not_your_line = You can only mark your own lines.
refused-no_wills = This game has no last wills. The host can turn them on in the lobby, under Settings.
refused-not_paused = The game is not paused.
refused-paused = The game is paused.
refused-post_refused = Discord refused my post (code { $code }), so the lobby is <b>not</b> open. Whoever runs this bot can see why.
refused-pirate_setup = Pirate has the setups basic and informer, not “{ $word }”.
refused-runoff_only = This vote is only between those who tied.
refused-duration = “{ $text }” is not a length of time. Write it like 90s, 5m or 8h.
refused-phase_length = A phase lasts from { $least } to { $most }.
refused-phase_over = Too late: that phase is over.
refused-seated_elsewhere = You have a seat in another game. Finish it first, or give it up with /{ $kind } leave in <#{ $channel }>.
refused-setup_lonely = A { $role } needs another: put in two, or none.
refused-setup_misspelt = There is no role or setup called “{ $word }”. Did you mean { $close }?
refused-setup_needs = That setup needs at least { $least } players, not { $count }.
refused-setup_no_mafia = A setup needs at least one of the { -mafia } who is not a { role-traitor }, such as a { role-mafioso }.
refused-setup_only_one = A setup can hold only one { $role }.
refused-setup_too_large = A setup holds at most { $most } roles, and at most { $mafia } in the { team-mafia }.
refused-setup_too_long = A setup is written in at most { $most } characters.
refused-setup_unknown = There is no role or setup called “{ $word }”. The setups are { $setups }. The roles are { $roles }.
refused-self_question = Ask someone else.
refused-self_vote = You cannot vote for yourself.
refused-slow_mode = The channel is in slow mode, so that was not sent. You can speak again in { $seconds } s.
refused-stopping = I am shutting down, so that did not count. Games go on when I am back.
refused-table_size = This game takes { $least } to { $most } players, not { $count }.
refused-timed_out = You are timed out in that server, so I cannot pass that on. It ends { $when }.
refused-target_gone = That player is no longer in the game.
refused-teammate_vote = You cannot choose one of your own team.
refused-too_few_deceivers =
    With agents that are always honest, this table needs { $count ->
        [one] one person.
       *[other] { $count } people.
    }
refused-too_many_moves = That is the limit of { $most } for one phase.
refused-unknown_player = I cannot tell which player you mean. Pick one from the list.
refused-which_game = You are in more than one game. Use the command in the one that you mean: { $channels }.
refused-which_player = That fits more than one player: { $players }. Which do you mean?
refused-you_are_out = You are out of this game.
refused-vote_closed = The vote is closed. Anything that you can do now is under <b>My role</b>.
refused-self_target = You cannot choose yourself.
refused-target_count =
    Choose exactly { $count ->
        [one] one player.
       *[other] { $count } different players.
    }
refused-target_needed = Choose a player.
refused-role_unknown = There is no role called “{ $word }”. The roles are { $roles }.
refused-role_misspelt = There is no role called “{ $word }”. Did you mean { $close }?
refused-role_wrong_side =
    { $deceives ->
        [1] There is no { $role } among the { -mafia }.
       *[0] There is no { $role } among the { -bystanders }.
    }
refused-modifier_count = A role can have 1 to { $most } shots.
refused-modifier_needs_ability = There is no “{ $modified }”: that role has no ability of its own to use up.
refused-modifier_needs_night_ability = There is no “{ $modified }”: that role has no night ability of its own.
refused-modifier_conflict = There is no “{ $modified }”: its parts contradict each other.
refused-modifier_redundant = “{ $modified }” is no different from “{ $role }”. Leave the modifier out.
refused-old_control = That button is too old. Use one on a newer message.
refused-no_claims = This game has no roles to claim.
refused-claim_not_now = You can claim only while everyone can talk.
refused-claim_empty = Name a role, a result, or both.
refused-claim_incomplete = A result needs both the player and what you found.
refused-claim_result_unknown = I do not know that result. Pick one from the list.
refused-claim_lists_nobody = Only a result about visits names further players.
refused-claim_and_withdrawal = Withdraw first, and then make the new claim.
