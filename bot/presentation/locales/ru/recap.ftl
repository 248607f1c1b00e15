### The ending's picture, whose lines are drawn and so must stay short, and the replay page.

replay_picture-title = Как менялись подозрения
replay_picture-scale = Оценка детектора, 0–{ $top }. Цвет точки — кто голосовал.
replay_picture-day = День { $round }
replay_picture-talk = Разговор
replay_picture-vote = Голоса
replay_picture-last = Итог
replay_picture-chance = наугад
replay_picture-ballot = голоса против
replay_picture-out_vote = выгнали
replay_picture-out_night = убили
replay_picture-out_left = выход
replay_picture-out_accused = обвинили
replay_picture-alt = График того, как менялись подозрения к каждому игроку. { $ending }. Главные подозреваемые в конце: { $suspects }.
replay_picture-alt_player = { $player } ({ $role }) { $p }
replay_picture-out_day = убили днём
replay_picture-round = День

replay-title = { $game }: повтор игры
replay-secrets = Тайны
replay-unveil = Раскрыть тайны
replay-days = По дням
replay-ending = 🏁 Финал
replay-story = Игра, реплика за репликой
replay-more = Более ранние реплики
replay-follow = К последней реплике

## The story

replay-standing = 📊 Главные подозреваемые в итоге: { $suspects }
replay-share = { $player } { $p }
replay-count = { $phase }: итоги голосования
# A word, on the button that leads to it.
replay-count_button = Голоса
replay-weighs = считается за { $count }
replay-lie = отмечено как ложь
replay-hint = 🔎 <b>{ $player }</b> получает подсказку: { $suspects }
replay-found = <b>{ $player }</b> узнаёт: { $finding }
replay-told = <b>{ $player }</b> получает сообщение: { $text }
replay-will = 📜 <b>{ $player }</b> пишет завещание: { $text }
replay-seat_ending = <b>{ $player }</b> · { $notes }

## A claim, and the truth beside it

replay-claimed = Заявляет роль «{ $role }».
replay-reported = Сообщает: { $finding }
replay-verdict_true = Правда
replay-verdict_false = Ложь
replay-verdict_right_side = Сторона верна
replay-truly = { $player } — { $role }.
replay-was_told = У игрока { $player } был такой результат.
replay-not_told = У игрока { $player } такого результата не было.

## The table, whose words must stay short, and the card of one seat

replay-table = Стол
replay-agent = агент
replay-claims = заявляет:
replay-votes_for = голос:
replay-votes =
    { $count } { $count ->
        [one] голос
        [few] голоса
       *[many] голосов
    } против
replay-voters = Голосуют против: { $players }
replay-legend = Полоса — подозрение, черта — наугад.
replay-pick = Выберите игрока и узнайте причины.
replay-invitation = Выберите игрока и узнайте, почему подозрения детектора росли или падали.
replay-card = Почему игрока подозревают или нет
replay-most_suspected = Подозрительнее всех
replay-role_card = В карточке роли сказано: «{ $text }»
replay-close = Закрыть
replay-thin = Улик пока мало.
replay-above = Выше, чем наугад
replay-below = Ниже, чем наугад
replay-level = Как наугад
replay-last_reading = Последняя оценка перед выбыванием
replay-no_reason = Ни один поступок не выделяется.
replay-moves = Почему росло или падало
replay-no_moves = Пока почти не менялось.
replay-rose = Выросло
replay-fell = Упало
replay-several = За несколько реплик и голосов.

## The controls

replay-fold = Показать стол
replay-scrub = Момент игры
replay-earlier = Предыдущая фаза
replay-back = Шаг назад
replay-play = Смотреть
replay-pause = Пауза
replay-forward = Шаг вперёд
replay-later = Следующая фаза
replay-speed = Скорость
replay-keys = Клавиши: ← → шаг, с Shift — фаза · пробел — пуск · ↑ ↓ выбор игрока · Esc — сброс
