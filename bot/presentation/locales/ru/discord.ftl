### What only the Discord bot says.

live-ends = Закончится { $when }.
live-speak_open = Обсуждайте прямо здесь, в канале.
live-speak_masked = Говорите через кнопку <b>Сказать</b>, /say или ЛС со мной. Написанное в канале в игру не идёт.
live-night = Ваша роль — в ЛС и под кнопкой <b>Моя роль</b>.
live-alive = <b>В игре ({ $count }):</b> { $players }
live-votes = 🗳️ <b>{ $player } { $count }</b> · { $voters }
live-out = <b>Выбыли:</b> { $players }
live-was = { $player } ({ $role })
live-host = { $footer } · организатор: { $player }
live-footer = Игра { $game } · { $deceivers }

button-hints = Подсказки вкл/выкл
button-role = Моя роль
button-hint = Подсказка
button-speak = Сказать
button-whisper = Шепнуть команде
button-answer = Ответить ({ $player })
button-ready = Можно дальше
button-alerts = Оповещения вкл/выкл
button-skip = Пропустить
button-skip_end = Сразу к развязке
button-guess = Угадать агентов
button-export = Повтор
button-lies = Отметить ложь
button-recap = Разбор
button-more = Ещё реплики
button-none = Таких нет
button-will = Завещание
button-erase = Стереть мои данные

reply-dms_closed = ⚠️ Я не могу писать вам в ЛС. Чтобы разрешить, нажмите на название сервера → <b>Настройки конфиденциальности</b> → <b>Личные сообщения</b>.
reply-dms_limited = ⚠️ Discord ограничил ЛС этого бота (код { $code }). С вашими настройками всё в порядке.
reply-dms_refused = ⚠️ Discord не доставил вам моё ЛС (код { $code }). С вашими настройками всё в порядке.
reply-without_dms = Играть можно и так: кнопка <b>Моя роль</b> покажет всё, что пришло бы в ЛС.
reply-which = Под это подходит несколько игроков.
reply-left = Вы вышли.
reply-begun = Игра началась.
reply-hints_on = Подсказки <b>включены</b>. Каждый день вы будете получать одну — здесь, где её видите только вы, или в ЛС. Она обновляется по ходу дня.
reply-hints_off = Подсказки <b>выключены</b>.
reply-voted = Ваш выбор: <b>{ $target }</b>. Его можно изменить, пока не вышло время.
reply-withdrawn = Вы никого не выбрали. Это можно изменить, пока не вышло время.
reply-ready = Вы <b>готовы</b>. Когда готовы будут все живые, фаза закончится досрочно. Кто готов, никто не видит. Чтобы отменить, нажмите ещё раз.
reply-unready = Готовность <b>отменена</b>.
reply-unchosen = ⚠️ Вы ещё не сделали выбор.
reply-said = Отправлено.
reply-whispered = Отправлено команде.
reply-stopped = Остановлено.
reply-said_to_the_dead = Отправлено другим выбывшим.
reply-will = Завещание записано. Его зачитают, если вы выбудете.
reply-skipped = Пропускаем.
reply-guessed = Ваша догадка принята.
reply-marked =
    Сохранено. Вы отметили как ложь { $count } { $count ->
        [one] реплику.
        [few] реплики.
       *[many] реплик.
    }
reply-export = Игра { $game } со всеми её тайнами.
reply-done = Готово.
reply-unmasked = <b>{ $player }</b> — это { $name }.
reply-a_person = { $name } (<@{ $user }>)
reply-an_agent = агент
reply-press_again = Я не успел открыть форму. Пожалуйста, нажмите кнопку ещё раз.
reply-failed = Что-то пошло не так, и это могло не засчитаться. Пожалуйста, попробуйте ещё раз.
reply-not_shown = Discord не показал мой ответ (код { $code }). Причину может узнать владелец бота.
reply-not_saved = Я не смог это сохранить, так что оно не засчитано. Пожалуйста, попробуйте ещё раз.
reply-cancelled = Отменено.
reply-instant = Готово. { $action }: <b>{ $target }</b>.

dm-signature = -# { $game } в { $channel }
dm-choose_again = Кто-то выбыл, поэтому <b>выберите заново</b>.
dm-locked = Сейчас я не могу писать в { $channel }, поэтому таймер остановлен. Игра продолжится, как только смогу.
dm-out = Вы выбыли из игры в { $channel }. Пожалуйста, не пишите там. Всё, что вы напишете здесь, увидят другие выбывшие.
dm-out_watched = Вы выбыли из игры в { $channel }. Пожалуйста, не пишите там. Всё, что вы напишете здесь, увидят другие выбывшие, а также ведущий и зрители, если они есть.
dm-replaced = Ваше место в { $channel } отдано другому. Можете присоединиться к другой игре.
dm-abandoned = Игра в { $channel } прервана: я больше не могу там писать. Можете присоединиться к другой.
dm-prompt = { $phase }. { $task } Фаза закончится { $when }.
dm-team = Всё, что вы сейчас напишете здесь, получит ваша команда: <b>{ $players }</b>.

alert-on = Оповещения <b>включены</b>. Я напишу вам в ЛС в начале каждой фазы и незадолго до её конца.
alert-off = Оповещения <b>выключены</b>.
alert-phase = 🔔 В { $channel } начинается <b>{ $phase }</b>. Закончится { $when }.
alert-near = ⏳ <b>{ $phase }</b> в { $channel } закончится { $when }.
alert-near_unchosen = ⏳ <b>{ $phase }</b> в { $channel } закончится { $when }, а <b>вы ещё не сделали выбор</b>.

help-roles = Роли
help-role = <b>{ $role }</b>: { $text }
help-night_order = Ночные ходы срабатывают в таком порядке: { $steps }.
help-mafia =
    <b>{ game-mafia }: как играть</b>
    { $pitch }

    <b>1.</b> /mafia start открывает лобби. Друзья нажимают <b>Играть</b>, а потом вы — <b>Начать</b>. Нет компании? Стол заполнят ИИ-агенты.
    <b>2.</b> Роль придёт в ЛС, а ещё её покажет кнопка <b>Моя роль</b>.
    <b>3.</b> Днём обсуждайте и голосуйте: через меню или написав «голос» и имя. Кто наберёт больше всех голосов, выбывает, и его роль раскрывают.
    <b>4.</b> Ночью — ход { -mafia(case: "genitive") }: жертву выбирают в ЛС.

    /mafia hints вкл — список подозреваемых лично для вас. /mafia ask — вопрос игроку. /mafia export — запись завершённой игры.
help-pirate =
    <b>Пират: как играть</b>
    { $pitch }

    <b>1.</b> /pirate start открывает лобби. Друзья нажимают <b>Играть</b>, а потом вы — <b>Начать</b>. Нет компании? Стол заполнят ИИ-агенты.
    <b>2.</b> Роль придёт в ЛС, а ещё её покажет кнопка <b>Моя роль</b>.
    <b>3.</b> Обсуждайте: пишите сами или выбирайте готовые фразы в меню.
    <b>4.</b> Голосуйте через меню. Если игроков четверо, нужны голоса двух селян из трёх, а если больше — обвинят того, у кого больше всех голосов.

    /pirate hints вкл — список подозреваемых лично для вас. /pirate ask — вопрос игроку. /pirate export — запись завершённой игры.
help-roles_hint = Подробнее об одной роли: /mafia roles role:НАЗВАНИЕ.
help-modifiers = 🔧 <b>Модификаторы</b>: в раскладе их пишут после роли
help-in_play = 🎭 <b>В этой игре</b>
help-other_names = Другие названия: { $names }.
help-see_also = См. также: { $roles }.

claims-title = <b>📣 Заявления</b> (могут быть ложью)
claims-role = <b>{ $player }</b> заявляет: { $role }
claims-no_role = <b>{ $player }</b>
claims-was = { $claim }, а на деле — { $role }
claims-quote = { $claim } · «{ $text }»
claims-report = ↳ { $finding }
claims-correct = Ошибка? Отозвать заявление…
claims-withdraw_all = Отозвать все мои заявления
claims-withdraw_report = Отозвать заявление об игроке { $target }
claims-made = Столу объявлено.
claims-withdrawn = Заявление отозвано, столу объявлено. Сделать новое: /mafia claim.
