### Ready-made sentences, one a line.
### $deceiver reads "мафия" or "пират", and $honest "мирный житель" or "селянин".
### Under one topic, either every sentence names $player or none does.

topic-accuse = Обвинить
sentences-accuse =
    Думаю, { $player } — { $deceiver }.
    { $player } врёт.
    { $player } не внушает мне доверия.
    { $player } обвиняет меня, и это подозрительно.
    { $player } — вот за кем стоит последить.

topic-defend_self = Оправдаться
sentences-defend_self =
    Я не { $deceiver }.
    Я просто { $honest }.
    Мне нечего скрывать.
    Голос против меня пропадёт зря.

topic-defend = Заступиться
sentences-defend =
    { $player } не { $deceiver }.
    { $player } внушает мне доверие.
    { $player } говорит правду.
    { $player } ни при чём, не тратьте голоса.

topic-vote = Объявить свой голос
sentences-vote =
    { $player }, я голосую против вас.
    { $player }, возможно, я проголосую против вас.
    Давайте все вместе: на выход { $player }.

topic-agree = Согласиться
sentences-agree =
    { $player } дело говорит.
    Верно подмечено, { $player }.

topic-ask = Спросить
sentences-ask =
    { $player }, вы { $deceiver }?
    { $player }, какая у вас роль?
    { $player }, кого вы подозреваете?
    { $player }, почему вы так говорите?

topic-remark = Поделиться наблюдением
sentences-remark =
    { $player } почти всё время молчит.
    { $player } слишком много говорит.
    { $player } уходит от ответа.
    { $player } просто повторяет за всеми.

topic-other = Поболтать
sentences-other =
    Всем привет.
    Пока не знаю, что и думать.
    Время на исходе.
    Хорошо сыграно.
