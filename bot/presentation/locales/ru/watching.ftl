### Narrators and spectators.

watch-lobby_narrator = 📖 <b>{ $name }</b> ведёт игру и видит все роли, ночные ходы и тайные чаты.
watch-lobby_spectators =
    { $count ->
        [0] 👀 Зрители не видят ролей, но могут общаться с выбывшими.
       *[other] 👀 Зрители ({ $names }) не видят ролей, но могут общаться с выбывшими.
    }
watch-narrating = Вы ведущий и организатор, места за столом у вас нет. Роли и ночные ходы придут вам в ЛС. Говорить от лица ведущего можно через /say.
watch-narrating_dm = Вы ведёте игру «{ $game }» в { $channel }. Все её тайны будут приходить сюда.
watch-spectating = Вы зритель. События игры и чат выбывших будут приходить в ЛС, там же можно отвечать. Зрителю нельзя сесть за стол, а после начала игры это решение уже не отменить.
watch-spectating_dm = Вы смотрите игру «{ $game }» в { $channel }. Всё, что вы напишете здесь, увидят выбывшие.
watch-without_dms = ⚠️ Я не могу писать вам в ЛС, но кнопка <b>Моя роль</b> покажет всё то же самое.
watch-title_narrator = Ведущий
watch-title_spectator = Зритель
watch-you_narrator = Вы видите всё. Пожалуйста, ничего не выдавайте.
watch-you_spectator = Вы смотрите игру и можете общаться с выбывшими. Пожалуйста, ничего не выдавайте.
watch-phase = <b>{ $phase }</b>
watch-role = { $mark } <b>{ $player }</b>: { $role }
watch-informer = Доносчик — <b>{ $player }</b>.
watch-used = { $player } · { $action }: { $targets }
watch-removed = <b>{ $name }</b> больше не смотрит эту игру и вернуться в неё не сможет.

button-narrate = Вести
button-watch = Смотреть
button-late_watch = Смотреть
button-late_join = В запасные
button-write_narrator = Слово ведущего
button-write_spectator = Написать выбывшим

refused-already_watching = Вы уже смотрите эту игру. Писать можно через /say, а уйти — командой leave.
refused-has_narrator = Эту игру уже ведёт { $name }.
refused-leave_to_watch = У вас есть место за столом. Сначала нажмите «Выйти».
refused-no_spectators = Организатор закрыл эту игру для зрителей.
refused-nobody_seated = За столом пока никого нет.
refused-not_watching = В этой игре вы не ведущий и не зритель.
refused-playing_not_watching = Вы уже сидели за этим столом, поэтому стать зрителем нельзя.
refused-stopped_watching = Вы перестали смотреть эту игру, и вернуться в неё нельзя.
refused-too_many_spectators = Все места для зрителей заняты: их всего { $most }.

setting-spectators = Зрители могут общаться с выбывшими
