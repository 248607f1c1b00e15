### Why something was not done.

# After "не больше" or "не длиннее".
most_characters =
    { $most } { $most ->
        [one] символа
        [few] символов
       *[many] символов
    }

refused-ability_changed = Ваши возможности изменились, поэтому это не засчитано. Что можно сделать сейчас, покажет кнопка <b>Моя роль</b>.
refused-already_begun = Эта игра уже началась. Присоединяйтесь к следующей.
refused-already_sent = Эта реплика уже отправлена.
refused-already_joined = Вы уже участвуете.
refused-ask_later = Вопросы задают во время общего обсуждения.
refused-barred = Вы вели, смотрели или модерировали эту игру, поэтому сесть за стол нельзя.
refused-too_many_seats = Вы уже заняли столько мест, сколько можно: { $most }. Сначала освободите одно.
refused-ending_early = Все были готовы, поэтому фаза вот-вот закончится.
refused-busy = Сейчас я слишком занят. Пожалуйста, повторите через минуту.
refused-cannot_post = Я не могу здесь писать. Если это приватная ветка, упомяните меня в ней и попробуйте снова.
refused-channel_taken = В этом канале уже есть игра. Выберите другой канал или ветку.
refused-channel_not_allowed = На этом сервере играют в { $channels }.
refused-empty_line = Здесь нет текста.
refused-export_denied = Скачать игру могут только её участники и администраторы сервера.
refused-export_too_large = Этот файл слишком велик для Discord. Попросите его у владельца бота.
refused-game_over = Эта игра закончилась.
refused-guessing_over = Угадывать уже поздно.
refused-hint_failed = Детектор дал сбой, поэтому подсказки сейчас нет.
refused-host_full = Я уже веду столько игр, сколько могу. Пожалуйста, повторите через несколько минут.
refused-host_only = Это может только организатор или модератор.
refused-left_server = Вас больше нет на сервере этой игры.
refused-line_too_long = Реплика должна быть не длиннее { most_characters }.
refused-lobby_closed = Это лобби закрыто.
refused-missing_permissions = Здесь мне нужны права: <b>{ $names }</b>. Администратор сервера может выдать их: <b>Настроить канал</b> → <b>Права доступа</b>.
refused-moderator_only = Для этого нужно право отправлять участников в тайм-аут или «Управлять сообщениями».
refused-moderator_playing = Вы участвуете в этой игре, поэтому заглядывать под маски нельзя.
refused-muted = Модератор лишил вас слова в этой игре.
refused-no_finished_game = На этом сервере у вас нет завершённых игр, которые можно скачать.
refused-no_game = Здесь нет игры. Откройте её: /mafia start или /pirate start.
refused-no_hint_at_night = Подсказки бывают только днём.
refused-no_hints = В этой игре нет подсказок.
refused-manager_only = Это делается на сервере и требует права «Управлять сервером».
refused-retention_limit = Владелец бота хранит игры самое большее { in_days }.
refused-too_many_channels = Каналов в списке может быть не больше { $most }.
refused-too_many_pings = Лобби в этом канале уже ждёт слишком много людей: { $most }.
refused-too_many_reports = Обращений в день можно отправить не больше { $most }.
refused-no_lines = В той игре вы ничего не говорили.
refused-no_seat = Сейчас вы не в игре. Попробуйте /mafia start на сервере.
refused-no_such_game = На этом сервере я такой игры не знаю.
refused-no_talk_night = Сейчас ночь, и вы спите.
refused-no_talk_vote = Обсуждение окончено. Пора голосовать.
refused-no_vote_day = Вам больше не против кого голосовать.
refused-no_vote_night = Этой ночью у вас нет хода. Голосование откроется на рассвете.
refused-no_vote_talk = Голосование откроется после обсуждения.
refused-no_vote_vote = За столом на четверых пират не голосует. Никто не увидит, что вы не голосовали.
refused-not_alone = Пропускать можно, только когда вы играете без других людей.
refused-not_asked = На этот вопрос отвечает <b>{ $player }</b>.
refused-not_begun = Игра ещё не началась.
refused-not_masked = Это только для игры в масках.
refused-not_over = С этим придётся подождать до конца игры.
refused-not_playing = Вы не участвуете в этой игре.
refused-not_your_line = Отмечать можно только свои реплики.
refused-no_wills = В этой игре нет завещаний. Организатор может включить их в лобби, в «Настройках».
refused-not_paused = Игра не на паузе.
refused-paused = Игра на паузе.
refused-post_refused = Discord отклонил моё сообщение (код { $code }), поэтому лобби <b>не</b> открыто. Причину может узнать владелец бота.
refused-pirate_setup = В «Пирате» есть расклады «{ setup_name-basic }» и «{ setup_name-informer }», а расклада «{ $word }» нет.
refused-runoff_only = Сейчас выбирают только из тех, у кого голосов поровну.
refused-duration = Не могу понять длительность «{ $text }». Напишите так: 90с, 5м или 8ч.
refused-phase_length = Фаза может длиться от { $least } до { $most }.
refused-phase_over = Поздно: эта фаза закончилась.
refused-seated_elsewhere = Вы уже сидите за другим столом. Сначала доиграйте или выйдите: /{ $kind } leave в <#{ $channel }>.
refused-setup_lonely = Роли «{ $role }» нужна пара: добавьте вторую или уберите эту.
refused-setup_misspelt = Нет ни роли, ни расклада «{ $word }». Может быть, { $close }?
refused-setup_needs = Для этого расклада игроков нужно не меньше { $least }, а не { $count }.
refused-setup_no_mafia = В раскладе нужен хотя бы один игрок на стороне { -mafia(case: "genitive") }, например { role-mafioso }, причём { role-traitor } не в счёт.
refused-setup_only_one = Роль «{ $role }» в раскладе может быть только одна.
refused-setup_too_large = Ролей в раскладе может быть не больше { $most }, из них на стороне { -mafia(case: "genitive") } — не больше { $mafia }.
refused-setup_too_long = Запись расклада должна быть не длиннее { most_characters }.
refused-setup_unknown = Нет ни роли, ни расклада «{ $word }». Расклады: { $setups }. Роли: { $roles }.
refused-self_question = Спросите кого-нибудь другого.
refused-self_vote = Нельзя голосовать против себя.
refused-slow_mode = В канале медленный режим, поэтому реплика не отправлена. Говорить снова можно через { $seconds } с.
refused-stopping = Я выключаюсь, поэтому это не засчитано. Игры продолжатся, когда я вернусь.
refused-table_size = Игроков в этой игре должно быть от { $least } до { $most }, а не { $count }.
refused-timed_out = На том сервере у вас тайм-аут, поэтому передать это я не могу. Он закончится { $when }.
refused-target_gone = Этот игрок уже не в игре.
refused-teammate_vote = Нельзя выбрать игрока из своей команды.
refused-too_few_deceivers =
    Если агенты всегда честные, за этим столом { $count ->
        [one] нужен { $count } человек.
        [few] нужны { $count } человека.
       *[many] нужно { $count } человек.
    }
refused-too_many_moves = Больше за одну фазу нельзя: предел — { $most }.
refused-unknown_player = Не могу понять, о каком игроке речь. Выберите из списка.
refused-which_game = Вы участвуете в нескольких играх. Вызовите команду в нужной: { $channels }.
refused-which_player = Под это подходит несколько игроков: { $players }. Кого вы имеете в виду?
refused-you_are_out = Вы выбыли из этой игры.
refused-vote_closed = Голосование закрыто. Всё, что можно сделать сейчас, — под кнопкой <b>Моя роль</b>.
refused-self_target = Нельзя выбрать себя.
refused-target_count =
    Выберите ровно { $count ->
        [1] одного игрока.
        [2] двух разных игроков.
       *[other] столько разных игроков: { $count }.
    }
refused-target_needed = Выберите игрока.
refused-role_unknown = Роли «{ $word }» нет. Есть такие: { $roles }.
refused-role_misspelt = Роли «{ $word }» нет. Может быть, { $close }?
refused-role_wrong_side =
    { $deceives ->
        [1] На стороне { -mafia(case: "genitive") } нет роли «{ $role }».
       *[0] На стороне { -bystanders(case: "genitive") } нет роли «{ $role }».
    }
refused-modifier_count = Ходов у роли может быть от 1 до { $most }.
refused-modifier_needs_ability = «{ $modified }» — так нельзя: у этой роли нет своей способности, которую можно израсходовать.
refused-modifier_needs_night_ability = «{ $modified }» — так нельзя: у этой роли нет своей ночной способности.
refused-modifier_conflict = «{ $modified }» — так нельзя: одно противоречит другому.
refused-modifier_redundant = «{ $modified }» ничем не отличается от роли «{ $role }». Уберите модификатор.
refused-old_control = Эта кнопка устарела. Нажмите такую же в более новом сообщении.
refused-no_claims = В этой игре нет ролей, которые можно заявить.
refused-claim_not_now = Делать заявления можно только во время общего обсуждения.
refused-claim_empty = Укажите роль, результат или и то и другое.
refused-claim_incomplete = Для результата нужно указать и игрока, и что вы узнали.
refused-claim_result_unknown = Я не знаю такого результата. Выберите из списка.
refused-claim_lists_nobody = Других игроков называют только в результате о визитах.
refused-claim_and_withdrawal = Сначала отзовите заявление, а потом сделайте новое.
