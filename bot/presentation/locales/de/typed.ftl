### What the bot says of typed lines.

held-title = Noch nicht gesendet
held-why = Das war vielleicht für jemand anderen gedacht, deshalb habe ich es <b>nicht</b> gesendet. Es kann gehen an:
held-table = • <b>alle</b> in { $channel } ({ $game })
held-team = • <b>dein Team</b> in { $channel } ({ $game })
held-dead = • <b>die Ausgeschiedenen</b> in { $channel } ({ $game })

button-send_table = Alle · { $game }
button-send_team = Mein Team · { $game }
button-send_dead = Ausgeschiedene · { $game }
button-discard = Verwerfen

reply-discarded = Verworfen. Niemand hat es gesehen.

dm-untimely_talk = Zum Spiel gehört nur, was du während der offenen Diskussion in { $channel } schreibst. Diese Nachricht zählt also nicht.
dm-unrecorded = Deine Nachricht steht nicht im Protokoll des Spiels. { $reason }
dm-dead_talk = Du bist ausgeschieden. Was du in { $channel } schreibst, gehört nicht mehr zum Spiel. Bitte verrate nichts.
dm-masked_talk = Der Tisch in { $channel } ist maskiert. Was du dort schreibst, gehört nicht zum Spiel und kann dich verraten. Nutze <b>Reden</b> oder /say, oder schreib mir hier.

## Typed votes and actions

order-counted = 🗳️ <b>{ $player }</b> stimmt gegen <b>{ $target }</b> ({ $count }).
order-withdrawn = 🗳️ <b>{ $player }</b> stimmt jetzt gegen niemanden.
order-done = ✅ { $action }: <b>{ $targets }</b>
order-secret = Was du in { $channel } schreibst, können alle lesen. Um geheim abzustimmen, schreib es hier.
order-refused = Das hat <b>nicht</b> gezählt. { $reason }
order-unchanged = Das ändert nichts, also bleibt alles, wie es war.
order-meant = Meintest du <b>{ $choice }</b>? Es zählt, sobald du den Button drückst.
order-whom = Wen meinst du? Es zählt, sobald du auswählst.
order-final = Das lässt sich nicht rückgängig machen und zählt deshalb erst, wenn du unten auswählst.
order-game = Das passt zu mehreren deiner Spiele. Es zählt, sobald du auswählst.
order-asked = ❔ <b>{ $player }</b> · { $text }
order-turned_down = 🚫 <b>{ $player }</b> · Das hat <b>nicht</b> gezählt. { $reason }
order-choice = { $action }: { $targets }
button-order = { $choice }
button-order_in = { $choice } · { $game }

refused-no_such_ability = Das kannst du gerade nicht tun.

## A server that keeps its games quiet

dm-removed_out = Ich habe deine Nachricht in { $channel } gelöscht, weil du dort ausgeschieden bist und etwas verraten könntest. Das mache ich bis zum Ende des Spiels so.
dm-removed_watcher = Ich habe deine Nachricht in { $channel } gelöscht, weil du Geheimnisse dieses Spiels kennst. Das mache ich bis zum Ende des Spiels so.
dm-removed_untimely = Ich habe deine Nachricht in { $channel } gelöscht, weil Spieler dort nur schreiben dürfen, solange alle reden können.
dm-removed_masked = Ich habe deine Nachricht in { $channel } gelöscht. Solange dort ein maskiertes Spiel läuft, lösche ich alle Nachrichten, damit keine verrät, wer mitspielt. Geredet wird über <b>Reden</b>, /say oder per DM an mich.
quiet-unable = ⚠️ Auf diesem Server soll ich Nachrichten von allen löschen, die nicht reden dürfen, aber mir fehlt die Berechtigung. Ein Admin kann mir hier unter <b>Kanal bearbeiten</b> und <b>Berechtigungen</b> das Recht <b>Nachrichten verwalten</b> geben oder die Option quiet in /tipoff settings ausschalten.
