### Lobbies, sign-ups and schedules.

lobby-title = { $game } · ждём игроков
lobby-title_sign_up = { $game } · идёт запись
lobby-starts = 📅 <b>Начало:</b> { $when }
lobby-weekly = 🔁 <b>Каждую неделю.</b> Ближайшая игра: { $when }
lobby-sign_up = Нажмите <b>Играть</b>, чтобы записаться. В ЛС придёт напоминание, а игра начнётся сама.
lobby-steps = Нажмите <b>Играть</b>. Когда все соберутся, организатор нажмёт <b>Начать</b>.
lobby-players = <b>Игроки ({ $count } из { $most }):</b> { $players }
lobby-waiting = <b>Очередь:</b> { $players }
lobby-host = { $player } (организатор)
lobby-masked = 🎭 <b>Игра в масках.</b> Никто не видит, кто сел за стол, и все играют под псевдонимами.
lobby-agents_hidden = 🤖 За столом могут быть ИИ-агенты. Кто именно, вам не скажут.
lobby-agents_open =
    🤖 Если начать сейчас, за стол { $count ->
        [one] сядет { $count } ИИ-агент.
        [few] сядут { $count } ИИ-агента.
       *[many] сядут { $count } ИИ-агентов.
    }
lobby-agents_honest = В этой игре агенты не бывают обманщиками.
lobby-agents_english = 🤖 Агенты говорят по-английски и понимают только английский и готовые фразы.
lobby-least = Нужно игроков: не меньше { $least }.
lobby-lengths = ⏱️ { $lengths }
lobby-setup = 🃏 { $setup }
lobby-roles_of_a_kind = { $count } × { $role }
lobby-rule = • { $rule }
lobby-footer = Имена, игровой и ночной чаты и голоса записываются, и игроки могут их скачать. Подробнее: /tipoff privacy.
lobby-closed = Это лобби закрыто. { $why } { $next }
lobby-length = { $phase } { $time }

duration-hours = { $count } ч
duration-minutes = { $count } мин
duration-seconds = { $count } с
duration-pair = { $first } { $second }

closed-empty = В нём никого не осталось.
closed-idle = В нём уже { $time } ничего не происходило.
closed-stopped = Организатор отменил игру.
closed-moderated = Модератор отменил игру.
closed-channel = Я больше не могу писать в его канал.
closed-no_room = Место для игры не нашлось, а время начала давно прошло.
closed-missed = Меня не было в сети, а время начала давно прошло.
closed-open_another = Открыть новое: /{ $kind } start.
closed-next_week = Вместо него открывается запись на следующую неделю.
closed-lapsed =
    Игра не собирается уже { $count } { $count ->
        [one] неделю
        [few] недели
       *[many] недель
    }, поэтому снята с расписания.
closed-weekly_lost = Еженедельная игра снята с расписания.

setting-limit = Мест за столом: { $most }, дальше — очередь
setting-skill_beginner = Агенты играют как новички
setting-skill_casual = Агенты играют как любители
setting-skill_expert = Агенты играют в полную силу
setting-theme = Тема: { $theme }

menu-settings_limit = Максимум игроков
menu-settings_skill = Уровень агентов
menu-settings_theme = Тема
menu-saved = 💾 { $name }
menu-saved_setups = Взять сохранённый расклад…
menu-save_as = Сохранить эти настройки
menu-setup_name = Название
menu-remove = Удалить участника…
menu-start_time = Когда? Например: каждую пятницу 20:00 мск
menu-call_off = Отменить одну игру…
menu-end_weekly = Снять еженедельную игру с расписания…

button-join = Играть
button-leave = Выйти
button-begin = Начать
button-settings = Настройки
button-timers = Таймеры
button-custom = Свои роли
button-again = Реванш
button-balance = Баланс
button-save_as = Сохранить как…
button-table_page = Игроки и время ▸
button-rules_page = ◂ Правила
button-start_time = Время начала
button-readmit = Пустить удалённых
button-begin_now = Начать сейчас
button-cannot_come = Не смогу прийти
button-calls_off = Больше не звать
button-calls_on = Снова звать на реванш

reply-opened = Лобби открыто, вы в нём организатор. Когда все соберутся, нажмите <b>Начать</b>.
reply-joined = Вы за столом. Роль придёт в ЛС.
reply-opening = Discord сейчас не принимает мои сообщения. Как только примет, лобби появится, и вы будете в нём организатором.
reply-substitute = Игра уже идёт, поэтому вы в запасных. Если место освободится, я пришлю вам его роль в ЛС.
reply-scheduled = Начало игры: { $when }. Запись открыта, вы уже записаны как организатор.
reply-scheduled_weekly = Игра будет каждую неделю, первая: { $when }. Запись открыта, вы уже записаны как организатор.
reply-your_zone = Часовой пояс: { $zone }.
reply-signed_up = Вы записаны. Начало: { $when }. Я напомню в ЛС.
reply-waiting = Мест нет, поэтому вы в очереди. Если место освободится, я напишу в ЛС.
reply-without_reminders = Но напомнить я не смогу, так что запишите время.
reply-begin_early = Время этой игры: { $when }, так что игроков может не быть на месте. Начать сейчас?
reply-removed = <b>{ $name }</b> больше не в этом лобби и войти снова не сможет.
reply-removed_masked = Теперь этому человеку сюда нельзя. Был ли он в лобби, я не скажу.
reply-removed_nobody = Теперь этот человек не сможет войти в лобби.
reply-readmitted = Удалённые снова могут войти.
reply-calls_off = Я больше не буду звать вас на реванш в ЛС.
reply-calls_on = Я напишу вам в ЛС, если после вашей игры объявят реванш.
reply-ping_on = Я один раз напишу вам в ЛС, когда здесь откроется лобби. Чтобы отменить, повторите команду.
reply-ping_off = Я не буду писать вам о следующем лобби.

dm-welcome = Вы присоединились к игре «{ $game }» в { $channel }. Роль придёт сюда.
dm-standing_by = Вы в запасных на игре «{ $game }» в { $channel }. Если место освободится, его роль придёт сюда.
dm-ping = В { $channel } открылось лобби игры «{ $game }».
dm-signed_up = Вы записаны на игру «{ $game }» в { $channel }. Напоминания и роль придут сюда.
dm-waiting = Вы в очереди на игру «{ $game }» в { $channel }. Если место освободится, я напишу сюда.
dm-reminder = ⏰ Напоминаю о вашей игре «{ $game }» в { $channel }. Начало: { $when }.
dm-rescheduled = 📅 Ваша игра «{ $game }» в { $channel } перенесена. Начало: { $when }.
dm-delayed = Ваша игра «{ $game }» в { $channel } задерживается из-за другой игры. Я напишу перед самым началом.
dm-not_begun = Пора начинать игру «{ $game }» в { $channel }, но свободных игроков слишком мало, и сама она не начнётся. Лобби ещё побудет открытым, и организатор может нажать <b>Начать</b>.
dm-moved_up = В { $channel } освободилось место, и оно ваше. Роль в игре «{ $game }» придёт сюда.
dm-moved_down = Мест за столом в { $channel } стало меньше, и теперь вы в очереди.
dm-busy = Вы заняты в другой игре, поэтому ваше место в игре «{ $game }» в { $channel } освобождено.
dm-no_seat = Игра «{ $game }» в { $channel } началась, а место для вас так и не освободилось.
dm-removed = Вас удалили из лобби игры «{ $game }» в { $channel }.
dm-closed = Лобби игры «{ $game }» в { $channel } закрыто. { $why } { $next }
dm-rematch = 🔁 В { $channel } собирают реванш вашей игры «{ $game }». Чтобы сесть за стол, нажмите там <b>Играть</b>.

schedule-title = Будущие игры
schedule-none = В расписании пусто.
schedule-footer = Назначить игру: /{ $kind } start at: пятница 20:00
schedule-once =
    <b>{ $number }. { $game }</b> в { $place }
    { $when }
schedule-weekly =
    <b>{ $number }. { $game }</b>, каждую неделю, в { $place }
    { $when }
schedule-sign_up = { $when } · [Записаться]({ $link })
schedule-under_way = Игра этой недели уже идёт. Запись на следующую откроется после неё.
schedule-option = { $number }. { $game }
schedule-called_off = Игра отменена, записавшимся я сообщил.
schedule-skipped = Игра этой недели отменена, записавшимся я сообщил. Открывается запись на следующую неделю.
schedule-ended = Эта еженедельная игра снята с расписания.
schedule-gone = Эта игра уже началась или закрыта.

setups-title = Сохранённые расклады ({ $count } из { $most })
setups-none = На этом сервере пока ничего не сохранено.
setups-entry = 💾 <b>{ $name }</b> · { $setup }
setups-how = Сыграть: /{ $kind } start setup:НАЗВАНИЕ. Оценить баланс: /{ $kind } setups setup:НАЗВАНИЕ. Модератор может сохранить настройки лобби: <b>Настройки</b> → <b>Сохранить как…</b>
setups-saved = Сохранено под названием <b>{ $name }</b>. Теперь любой может выбрать этот расклад в /{ $kind } start setup.
setups-replaced = Сохранено вместо прежнего расклада <b>{ $name }</b>.
setups-deleted = Расклад <b>{ $name }</b> удалён.

count_games =
    { $count } { $count ->
        [one] игра
        [few] игры
       *[many] игр
    }
balance-title =
    Баланс по симуляции, { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
balance-agents = <b>За столом только агенты</b>, { count_games }
balance-random = <b>Случайные ходы</b>, { count_games }
balance-too_few = Для выводов этого пока мало.
balance-share = { $ending }: <b>{ $rate }</b> ({ $low }–{ $high })
balance-footer = Люди в этих играх не участвовали, и у вас может выйти иначе: цифры годятся для сравнения раскладов. В скобках — 95-процентные интервалы. Повторите запрос, чтобы добавить игр.

refused-channel_booked = В этом канале вот-вот начнётся игра по расписанию. Присоединяйтесь к ней или выберите другой канал или ветку.
refused-starts_too_close = В пределах { $minutes } мин от этого времени в канале начинается другая игра. Выберите другое время или канал.
refused-too_many_schedules = Игр в расписании сервера может быть не больше { $most }. Сначала отмените одну.
refused-stop_schedule = Здесь сейчас не играют. Отменить игру по расписанию: /{ $kind } schedules.
refused-not_your_schedule = Это может только тот, кто назначил игру, или модератор.
refused-waiting_list_full = Мест нет ни за столом, ни в очереди (в ней их { $most }).
refused-removed = Вас удалили из этой игры.
refused-remove_self = Чтобы уйти самим, нажмите <b>Выйти</b>.
refused-too_many_removed = Удалённых из лобби может быть не больше { $most }. Сначала пустите их обратно.
refused-time_unreadable = Не могу понять время «{ $text }». Напишите так: в пятницу в 20:00, 20:30, 15 января 19:00, через 2 часа.
refused-time_of_day = А во сколько? Добавьте время, например: в пятницу в 20:00.
refused-time_ambiguous = Это { $time } утра или { $time } вечера? Уточните.
refused-date_ambiguous = В разных странах «{ $text }» — это разные дни. Напишите месяц словом, например: 3 апреля.
refused-no_such_date = Такого дня нет. Проверьте дату и совпадает ли с ней день недели.
refused-time_past = Время «{ $text }» уже прошло.
refused-time_far =
    Игру можно назначить не дальше чем на { $most } { $most ->
        [one] день
        [few] дня
       *[many] дней
    } вперёд.
refused-only_weekly = Игра может повторяться раз в неделю, например: каждую пятницу в 20:00. Для других дней назначьте отдельные игры.
refused-weekly_needs_time = Еженедельной игре нужно время начала. Добавьте <b>at</b>, например: в пятницу в 20:00.
refused-zone_needed = Я ещё не знаю ваш часовой пояс. Добавьте его или город ко времени, например: в пятницу в 20:00 мск. Я запомню.
refused-zone_unknown = Я не знаю часового пояса «{ $text }». Укажите ближайший крупный город, например Минск, или смещение, например UTC+3.
refused-zone_close = Я не знаю часового пояса «{ $text }». Может быть, один из этих? { $zones }
refused-zone_several = «{ $text }» — это несколько часовых поясов. Укажите город, например: { $zones }.
refused-too_many_setups = Раскладов для каждой игры на сервере может быть не больше { $most }. Сначала удалите один.
refused-no_such_setup = На этом сервере нет сохранённого расклада «{ $name }».
refused-setup_name = В названии нужна хотя бы одна буква или цифра, а длина — не больше { most_characters }.
refused-setup_name_taken = «{ $name }» — один из моих встроенных раскладов. Выберите другое название.
refused-nothing_to_save = Укажите в <b>setup</b>, что сохранить, или вызовите команду в канале с лобби или игрой.
refused-delete_alone = Используйте <b>delete</b> без других параметров.
