### What only the terminal says.

terminal-name = Tipoff
terminal-tagline = Кто-то за этим столом лжёт.
terminal-intro = Вы — <b>{ $player }</b> и играете против агентов.
terminal-chat = Чат
terminal-table = В игре · { $alive } из { $players }
terminal-you = (вы)
terminal-informer = доносчик
terminal-guilty = проверка: виновен
terminal-innocent = проверка: чисто
terminal-about = <b>{ $setup }.</b>
terminal-saved = Сохранено как игра { $game }: tipoff export { $game }
terminal-no_terminal = для play нужен терминал на вводе и выводе; без него используйте tipoff simulate

terminal_menu-game = Выберите игру
terminal_menu-again = Что дальше?
terminal_menu-other = Выбрать другую игру
terminal_menu-play_again = Сыграть ещё
terminal_menu-setup = { $game }: { $setup }
terminal_menu-quit = Выйти
terminal_menu-vote_first = Пока день не кончился: против кого голосуете?
terminal_menu-history = Посмотреть день или реплики игрока
terminal_menu-meant = Вы имели в виду это?
terminal_menu-final = Отменить будет нельзя
terminal_menu-ask = Кого спросить?
terminal_menu-own_words = Своими словами…
terminal_menu-keys = ↑↓ и Enter
terminal_menu-keys_or_back = ↑↓ и Enter · Esc — назад

terminal_box-talk = Напишите реплику или «голос» и имя
terminal_box-whisper = Шепните команде или нажмите Tab для выбора
terminal_box-choose = Введите имя или нажмите Tab для выбора
terminal_box-wait = Пока делать нечего
terminal_box-out = Вы выбыли. Смотрите или пропустите: Ctrl+N
terminal_box-asking = Ваш вопрос игроку { $player }
terminal_box-answering = Ваш ответ игроку { $player }
terminal_box-cancel = Esc — отмена
terminal_box-stale = Поздно: это не будет отправлено
terminal_box-dropped = Пока вы печатали, фаза закончилась, и эту реплику никто не получил.

terminal_hint-title = Ваша подсказка
terminal_hint-chance = ┆ наугад { $chance }
terminal_hint-thin = Улик пока мало.
terminal_hint-why = <b>{ $player }:</b> { $reason }

terminal_key-vote = Голос
terminal_key-choose = Выбор
terminal_key-ask = Вопрос
terminal_key-sentences = Фразы
terminal_key-hint = Улики
terminal_key-role = Роль
terminal_key-history = Журнал
terminal_key-end_day = Конец дня
terminal_key-end_talk = К голосованию
terminal_key-reveal = К развязке
terminal_key-quit = Выход

terminal_end-won = Вы победили!
terminal_end-lost = Вы проиграли.

terminal-claims = заявляет: { $role }
