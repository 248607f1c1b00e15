### What agents hold against a player beyond the hints' reasons. Each is a true statement about the game.

reason-confessed = Сегодня во всём сознаётся.
reason-taunted = Сегодня дразнит весь стол.
reason-silent_today = Сегодня молчит.
reason-did_not_vote = День { $day }: не голосует.
reason-changed_claim = Заявляет то одну роль, то другую.
reason-hounded =
    Сегодня уже { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    } высказывается против { of_other }.
