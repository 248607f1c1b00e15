### A server's settings and records, and a person's data.

percent = { $number }%

in_days =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }

server-title = Настройки сервера
server-settings =
    <b>Каналы:</b> { $channels }
    <b>Расклад по умолчанию:</b> { $setup }
    <b>Таймеры по умолчанию:</b> { $lengths }
    <b>Подсказки:</b> { $hints }
    <b>Агенты:</b> { $agents }
    <b>Язык:</b> { $language }
    <b>Тема:</b> { $theme }
    <b>Тишина:</b> { $quiet }
    <b>Детектор:</b> { $detector }
    <b>Завершённые игры хранятся:</b> { in_days }
server-everywhere = все
server-allowed = разрешены
server-off = выкл
server-quiet = вкл: я удаляю сообщения выбывших, а ночью — всех игроков
server-cannot_remove = ⚠️ <b>Для тишины нужно право «Управлять сообщениями»</b>, а у меня его нет { $where }. Выдать его можно так: <b>Настройки сервера</b> → <b>Роли</b> → моя роль → <b>Права доступа</b> → <b>Управлять сообщениями</b>. Или для одного канала: <b>Настроить канал</b> → <b>Права доступа</b>. До тех пор такие сообщения будут оставаться.
server-here = в этом канале
server-in_channels = в { $channels }
server-by_locale = { $language }, как в настройках сервера в Discord
server-footer = Изменить их можно параметрами /tipoff settings. Они действуют для новых лобби.

# As Discord's settings name them.
permission-view_channel = Просмотр канала
permission-send_messages = Отправлять сообщения
permission-send_messages_in_threads = Отправлять сообщения в ветках
permission-embed_links = Встраивать ссылки
permission-attach_files = Прикреплять файлы

stats-title = { $game } на этом сервере
stats-share = { $part } из { $whole } ({ $percent })
stats-none = пока нет
stats-you = <b>Ваши победы:</b> { $wins }
stats-honest = За честную сторону: { $wins }
stats-deceiver = За обманщиков: { $wins }
stats-server = <b>Здесь доиграно игр:</b> { $games }
stats-hints = Последняя подсказка дня ставила обманщика первым: { $right }. Наугад было бы { $chance }.
stats-agents = Разоблачено скрытых агентов: { $spotted }
stats-leaderboard = 🏆 { $game }: таблица лидеров
stats-rating = <b>Ваш рейтинг:</b> { $points } ({ $change } за последнюю игру), место { $place } из { $people } · { $season }
stats-place = <b>{ $place }.</b>
stats-leader = { $place } <b>{ $name }</b> · { $points } · побед: { $wins } из { $games }
stats-empty = Игр пока не было.
stats-unrated = Ещё не учтено в рейтинге: { count_games }.
stats-footer = Все начинают с 1000. Рейтинг учитывает вашу сторону, расклад и состав стола. Игры с одними агентами не считаются.
stats-posted = Опубликовано.
button-higher_places = Места выше
button-lower_places = Места ниже
button-post_board = Показать в канале

season-preseason = Предсезонье
season-numbered = Сезон { $number }
season-named = Сезон { $number }: { $name }
season-not_started = <b>{ $season }</b>, пока администратор не вызовет /tipoff season start
season-running = <b>{ $season }</b> · с { $date }
season-over = <b>{ $season }</b> · завершение: { $date }
season-pick = Другой сезон
season-started = <b>{ $season }</b> — старт дан, у всех по 1000. Этот и прошлые сезоны покажут /mafia leaderboard и /pirate leaderboard.
season-confirm = Завершить <b>{ $season }</b>? Места станут окончательными, и до начала следующего сезона игры не будут влиять на рейтинг. Незаконченные игры в зачёт не пойдут.
season-ended = <b>{ $season }</b> — итоги подведены. Посмотреть и опубликовать места: /mafia leaderboard. Начать следующий сезон: /tipoff season start.
button-end_season = Завершить сезон
refused-season_running = Сезон { $number } ещё идёт. Сначала завершите его: /tipoff season end.
refused-no_season_running = Такой сезон сейчас не идёт. Начать новый: /tipoff season start.
refused-no_such_season = На этом сервере нет сезона { $number }.

privacy-title = Ваши данные
privacy-policy =
    Когда вы входите в игру, я сохраняю ваш ID в Discord и отображаемое имя, вашу роль, всё сказанное вами в игре (включая ночной чат), ваши голоса, показанные вам подсказки и ваш рейтинг. Если вы ведёте игру, смотрите её или ждёте места, я сохраняю ваш ID, имя и то, что вы пишете в этой игре. Ещё я храню ваш часовой пояс, если вы его указали, и ваши еженедельные игры. Больше ничего из написанного вами я не храню.

    Во время игры ведущий видит все роли и тайные чаты, а зрители читают чат выбывших. Таблицу лидеров может посмотреть и опубликовать любой участник сервера.

    Завершённую игру могут скачать её игроки, ведущий, администраторы сервера и владелец бота. В файлах есть имена, но нет ID. Ничто из написанного вами не используется для обучения моделей.

    Игры удаляются через <b>{ in_days }</b>, а рейтинг — вместе с последней игрой. Данные сервера удаляются через <b>{ $removed } { $removed ->
        [one] день
        [few] дня
       *[many] дней
    }</b> после того, как меня с него удалят.

    /tipoff data — получить копию данных. /tipoff erase — стереть их. /tipoff report — написать владельцу бота.
privacy-voice = В играх с агентами общий чат также передаётся языковой модели, которая формулирует их реплики.
privacy-contact = Для связи: { $contact }
privacy-copy = Всё, что о вас хранится.
privacy-confirm = Ваш ID, имя, реплики, статистика и рейтинги будут стёрты из всех завершённых игр на всех серверах. Ваши еженедельные игры будут сняты с расписания, а записи на игры отменены. Ваши места и голоса останутся без имени, чтобы у других игроков сохранились их игры. Отменить это будет нельзя.
privacy-erased = Готово. Ваши данные стёрты, затронуто игр: { $count }.
privacy-unfinished = Незаконченные игры я не трогал, таких у вас { $count }. Когда они закончатся, сотрите данные ещё раз.
privacy-reported = Спасибо. Владелец бота сможет прочитать ваше обращение и увидит ваш ID.
