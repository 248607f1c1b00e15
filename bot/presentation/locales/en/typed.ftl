### What the bot says of typed lines.

held-title = Not sent yet
held-why = You may have meant this for someone else, so I have <b>not</b> sent it. It can go to:
held-table = • <b>everyone</b> in { $channel } ({ $game })
held-team = • <b>your team</b> in { $channel } ({ $game })
held-dead = • <b>those who are out</b> in { $channel } ({ $game })

button-send_table = Everyone · { $game }
button-send_team = My team · { $game }
button-send_dead = Those who are out · { $game }
button-discard = Discard

reply-discarded = Discarded. Nobody saw it.

dm-untimely_talk = Only what you type in { $channel } during the open talk is part of the game, so that line is not.
dm-unrecorded = What you typed is not in the game's record. { $reason }
dm-dead_talk = You are out, so what you write in { $channel } is not part of the game. Please do not spoil it.
dm-masked_talk = The table in { $channel } is masked, so what you type there is not part of the game, and may give you away. Use <b>Speak</b>, /say, or write to me here.
