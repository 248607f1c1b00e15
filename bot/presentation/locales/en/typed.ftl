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

## Typed votes and actions. The words that are read as orders are in detectors/speech/orders/.

order-counted = 🗳️ <b>{ $player }</b> votes for <b>{ $target }</b> ({ $count }).
order-withdrawn = 🗳️ <b>{ $player }</b> votes for nobody now.
order-done = ✅ { $action }: <b>{ $targets }</b>
order-secret = Everyone can read what you type in { $channel }. To vote in secret, type it here.
order-refused = That did <b>not</b> count. { $reason }
order-unchanged = That changes nothing, so nothing was done.
order-meant = Did you mean <b>{ $choice }</b>? It counts once you press the button.
order-whom = Whom do you mean? It counts once you choose.
order-final = This cannot be undone, so it counts only once you choose below.
order-game = That fits more than one of your games. It counts once you choose.
order-asked = ❔ <b>{ $player }</b> · { $text }
order-turned_down = 🚫 <b>{ $player }</b> · That did <b>not</b> count. { $reason }
order-choice = { $action }: { $targets }
button-order = { $choice }
button-order_in = { $choice } · { $game }

refused-no_such_ability = You cannot do that now.

## A server that keeps its games quiet.

dm-removed_out = I removed your post in { $channel }, because you are out of that game and could spoil it. I will do so until it ends.
dm-removed_watcher = I removed your post in { $channel }, because you have been let in on that game's secrets. I will do so until it ends.
dm-removed_untimely = I removed your post in { $channel }, because players may post there only while everyone can talk.
dm-removed_masked = I removed your post in { $channel }. While a masked game runs there, I remove everyone's, so that none shows who is playing. Players talk with <b>Speak</b>, /say or a DM to me.
quiet-unable = ⚠️ This server has asked me to remove posts by those who may not speak, but I may not. A manager can give me <b>Manage Messages</b> here, under <b>Edit Channel</b>, then <b>Permissions</b>, or turn quiet off in /tipoff settings.
