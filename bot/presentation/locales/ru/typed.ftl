### What the bot says of typed lines.

held-title = Пока не отправлено
held-why = Возможно, это предназначалось кому-то другому, поэтому я <b>ничего не отправил</b>. Могу отправить:
held-table = • <b>всем</b> в { $channel } ({ $game })
held-team = • <b>вашей команде</b> в { $channel } ({ $game })
held-dead = • <b>выбывшим</b> в { $channel } ({ $game })

button-send_table = Всем · { $game }
button-send_team = Команде · { $game }
button-send_dead = Выбывшим · { $game }
button-discard = Не отправлять

reply-discarded = Не отправлено. Этого никто не видел.

dm-untimely_talk = В игру идёт только то, что вы пишете в { $channel } во время общего обсуждения, поэтому эта реплика не считается.
dm-unrecorded = Ваше сообщение не попало в запись игры. { $reason }
dm-dead_talk = Вы выбыли, поэтому ваши сообщения в { $channel } в игру не идут. Пожалуйста, ничего не выдавайте.
dm-masked_talk = В { $channel } играют в масках: написанное там в игру не идёт и может вас выдать. Нажмите <b>Сказать</b>, используйте /say или пишите мне сюда.

## Typed votes and actions. The words that are read as orders are in detectors/speech/orders/.

order-counted = 🗳️ <b>{ $player }</b> голосует против игрока <b>{ $target }</b> ({ $count }).
order-withdrawn = 🗳️ <b>{ $player }</b> теперь ни против кого не голосует.
order-done = ✅ { $action }: <b>{ $targets }</b>
order-secret = Написанное в { $channel } видят все. Чтобы проголосовать тайно, напишите сюда.
order-refused = Это <b>не</b> засчитано. { $reason }
order-unchanged = Это ничего не меняет, всё осталось как было.
order-meant = Вы имели в виду «<b>{ $choice }</b>»? Нажмите кнопку, и я это засчитаю.
order-whom = Кого вы имеете в виду? Выберите, и я это засчитаю.
order-final = Отменить это будет нельзя, поэтому подтвердите выбор ниже.
order-game = Это подходит к нескольким вашим играм. Выберите одну, и я это засчитаю.
order-asked = ❔ <b>{ $player }</b> · { $text }
order-turned_down = 🚫 <b>{ $player }</b> · Это <b>не</b> засчитано. { $reason }
order-choice = { $action }: { $targets }
button-order = { $choice }
button-order_in = { $choice } · { $game }

refused-no_such_ability = Сейчас вы не можете этого сделать.

## A server that keeps its games quiet.

dm-removed_out = Я удалил ваше сообщение в { $channel }: вы выбыли из игры и могли бы что-нибудь выдать. Так будет до её конца.
dm-removed_watcher = Я удалил ваше сообщение в { $channel }: вам известны тайны этой игры. Так будет до её конца.
dm-removed_untimely = Я удалил ваше сообщение в { $channel }: игроки могут писать там только во время общего обсуждения.
dm-removed_masked = Я удалил ваше сообщение в { $channel }. Пока там играют в масках, я удаляю все сообщения, чтобы не было видно, кто играет. Игроки говорят через кнопку <b>Сказать</b>, /say или ЛС со мной.
quiet-unable = ⚠️ На этом сервере я должен удалять сообщения тех, кому нельзя говорить, но у меня нет на это права. Администратор может дать мне право <b>Управлять сообщениями</b> (<b>Настроить канал</b> → <b>Права доступа</b>) или выключить quiet в /tipoff settings.
