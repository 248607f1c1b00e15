### What happens at a table, for every front end.

card-heading = Ваша роль
card-title = Вы — <b>{ $role }</b>.
card-alias = За этим столом ваше имя — <b>{ $player }</b>. Держите его в тайне.
card-team = Ваша команда — { $team }. С вами: <b>{ $players }</b>.
card-informer = <b>{ $player }</b> — доносчик, но не знает об этом. Если вас не поймают, а против доносчика не проголосует ни один селянин, он вас выдаст, и монеты не достанутся никому.
card-no_vote = Вы не голосуете. Никто этого не увидит.
card-trait = • { $text }
card-out = Вы выбыли из игры. Пожалуйста, храните молчание до её конца.
card-night_log = <b>По секрету</b>
card-findings = <b>Что вы узнали</b>
card-will = Ваше завещание: { $text }
card-teammate = { $player } ({ $role })
card-same_role = { $player }
card-unconfirmed_team = Ваши { $team }: <b>{ $players }</b>. На чьей они стороне, вы не знаете.
card-chosen = { $action }: <b>{ $targets }</b>

event-dealt =
    🎭 Роли розданы. За столом { $players } { $players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }, из них { $deceivers }.
event-deceivers_mafia = { $count } в мафии
event-deceivers_pirate = один пират
event-say = <b>{ $player }:</b> { $text }
event-whisper = 🌙 <b>{ $player }:</b> { $text }
event-ghost = 👻 <b>{ $player }:</b> { $text }
event-narrate = 📖 <b>Ведущий:</b> { $text }
event-spectator = 👀 <b>{ $name }</b> (зритель): { $text }
event-spectate = 👀 <b>{ $name }</b> смотрит игру и читает чат выбывших.
event-someone = Кто-то
event-agreed = ⏩ Все готовы идти дальше. До конца фазы — { $time }.
event-out_vote = ⚖️ По итогам голосования <b>{ $player }</b> покидает игру.
event-out_night = 💀 Этой ночью погибает <b>{ $player }</b>.
event-out_left = 🚪 <b>{ $player }</b> выходит из игры.
event-out_role = Роль: <b>{ $role }</b>.
event-will = 📜 <b>{ $player }</b> оставляет завещание: { $text }
event-will_written = { $player } пишет завещание: { $text }
event-found = { $player } узнаёт: { $text }
event-lineup = В игре: { $roles }.
event-counted =
    { $count ->
        [1] { $role }
       *[other] { $count } × { $role }
    }
event-chaos = Это хаос: в игре может быть любая роль.
event-out_removed = 🚪 { $who } удаляет игрока <b>{ $player }</b>.
event-dead_removed = 🚪 { $who } удаляет игрока <b>{ $player }</b> из чата выбывших.
event-paused = ⏸️ { $who } ставит игру на паузу.
event-more_time = ▶️ { $who } запускает таймер. До конца фазы — { $time }.
event-resumed = ▶️ Таймер запущен. До конца фазы — { $time }.
event-guess_on = ⏱️ Меня не было в сети, поэтому даю ещё время, чтобы угадать агентов.
event-blocked = 🚫 Discord заблокировал сообщение игрока <b>{ $player }</b>: его никто не увидел, и в запись игры оно не попало.
event-unread = ⚠️ Меня не было в сети, а историю этого канала мне читать нельзя, поэтому написанное за это время не попало в запись игры. Пожалуйста, повторите. Чтобы такого не было, администратор может дать мне право <b>Читать историю сообщений</b>.
event-substitute = { $player } ({ $name })
event-idle = 💤 <b>{ $player }</b>, вы весь день молчали и не голосовали. Ещё один такой день — и ваше место могут отдать другому.
event-tie = 🎲 Голоса разделились поровну, и всё решил жребий.
event-quiet_night = Этой ночью никто не погиб.
event-quiet_day = Никого не выгнали.
event-muted = 🔇 { $who } лишает слова игрока <b>{ $player }</b>.
event-unmuted = 🔊 { $who } возвращает слово игроку <b>{ $player }</b>.
event-unmasked = 👁️ Модератор, который не участвует в игре, узнал, кто скрывается под маской <b>{ $player }</b>.
event-hint = { $player } получает подсказку: { $suspects }
event-guess = { $player } думает, что агенты — это: { $agents }
event-mark = { $player } отмечает как ложь: { $lies }
event-mark_none = { $player } ничего не отмечает как ложь.
event-quoted = «{ $text }»
event-agents = Агенты: { $agents }
event-nobody = никто
    .gender = nobody
event-agent = { $player } 🤖
event-confirm = 😇 Всем объявлено: <b>{ $player }</b> — <b>{ $role }</b>.
event-out_day = 💀 <b>{ $player }</b> погибает.
event-role = { $role }

official-host = Организатор
official-moderator = Модератор
official-playing_moderator = Играющий модератор
official-named = Играющий модератор <b>{ $player }</b>

handover-idle = <b>{ $player }</b> бездействует
handover-left = <b>{ $player }</b> уходит
handover-removed = { $who } удаляет игрока <b>{ $player }</b>
handover-named = 🔁 { $gone }, и это место занимает <b>{ $name }</b>. Обращаться можно по любому из двух имён.
handover-person = 🔁 { $gone }, и это место занимает запасной игрок.
handover-agent = 🔁 { $gone }, и это место занимает агент.

end-bystanders = 🎉 Победа { -bystanders(case: "genitive") }
end-mafia = { -mafia_mark } Победа { -mafia(case: "genitive") }
end-villagers = 🎉 Победа селян
end-pirate = 🏴‍☠️ Пират уходит с кладом
end-nobody = ⚓ Победителя нет
end-jester = 🃏 Побеждает { role-jester }
end-killer = 🪓 Побеждает маньяк
end-turned_in = Пирата не поймали, но против доносчика никто не проголосовал, и тот его выдал.
end-abandoned = 🛑 Игра прервана
end-idle = Три круга подряд никто не убивал и не голосовал.
end-stalemate = Тридцать кругов подряд никто не выбывал.
end-stopped = Её остановили.
end-stopped_by = { $who } останавливает игру.
end-deserted = Все люди вышли из игры.
end-uncounted = Один из игроков как модератор лишил слова или удалил другого, поэтому игра не идёт в статистику.
end-channel = Бот больше не может писать в канал игры.
end-too_few = Осталось слишком мало игроков.
end-error = В боте произошёл сбой. Запись игры сохранена.
end-accused = Голосование указало на игрока <b>{ $player }</b>.
end-no_accused = Голосование ни на кого не указало.
end-informer = Доносчик — <b>{ $player }</b>.
end-seat = { $mark } <b>{ $player }</b> — { $role }{ $notes }
end-voted = голос: { $target }
end-coins =
    { $coins } { $coins ->
        [one] монета
        [few] монеты
       *[many] монет
    }
end-guess = Кто был агентом? Угадывайте: маски будут сняты { $when }.
end-reveal = 🎭 Маски сняты
end-was = <b>{ $player }</b> — это { $names }
end-an_agent = агент 🤖
end-then = { $first }, затем { $second }
end-guesses = сочли агентом: { $count } из { $of }
end-footer = Игра { $game }
end-survivor = 🛟 Побеждает выживший
end-executioner = 🎯 Побеждает палач
end-witch = 🧙 Побеждает ведьма

hint-title = 🔎 Ваша подсказка · { $phase }
hint-chance = Без улик у каждого было бы { $chance }.
hint-thin = <b>Улик пока мало</b>, так что это почти наугад.
hint-suspect = <b>{ $player }</b> · { $p }
hint-certain = { $p } (точно)
hint-team = Самая вероятная команда: <b>{ $players }</b> · { $p }
hint-reason = ↳ { $reason }
hint-rest = Менее вероятно: { $players }
hint-footer = Подсказка часто ошибается. Обманщики тоже её получают, так что она ничего не доказывает.
hint-transfer = На таких играх, как эта, её проценты не проверялись.

menu-nobody = Никто
menu-vote = 🗳️ Против кого голосуете?
menu-topic = Сказать готовую фразу…
menu-about = О ком?
menu-sentence = Выберите фразу
menu-guess = Отметьте всех, кого считаете агентами
menu-lies = Отметьте реплики, в которых вы солгали. Отметки войдут в запись игры.
menu-line = Ваша реплика
menu-setup = Свои роли
menu-switches = Другие правила
menu-length = Длительность { $phase_genitive }: 90с, 5м или 8ч
menu-roles = Роли; остальные — { -bystanders }
menu-roles_example = { role-godfather }, { role-mafioso }, { role-detective }, { role-doctor }
menu-second = А кто второй?
menu-confirm = { $action }: { $targets }? Отменить будет нельзя.
menu-yes = Да
menu-no = Нет
menu-action = Что делаете?
menu-settings_tie = Ничья
menu-settings_opening = Первая фаза
