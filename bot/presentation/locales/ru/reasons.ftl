### The reasons shown under a suspect's name, as plain text. Each is a true statement about the game.
### The suspect has no gender, so what they did is told in the present tense.

# $other is either the reader, who is declined, or a name, which is not. The gender tells them apart.
reason-you = вы
    .gender = plural
of_other =
    { $other_gender ->
        [plural] вас
       *[other] игрока { $other }
    }

reason-with_role = { $player } ({ $role })
reason-deceiver_mafia = { -guilty }
reason-honest_mafia = { role-bystander }
reason-deceiver_pirate = пират
reason-honest_pirate = селянин

## The rules

reason-by_elimination = С известными ролями и проверками другая сторона не сходится.
reason-announced = Роль объявлена всем: { $role }.
reason-teammate = Вы знаете, что это { $role }.
reason-own_result = Вы выяснили, что { $result }.
reason-own_result_unless = Вы выяснили, что { $result }, но дело может быть и в другой роли: { $roles }.
reason-own_result_at_killing = В ночь гибели игрока { $victim } вы выяснили, что { $result }.

# A $result. There is one for each of the rules' "found" messages that tells something about a role.
reason-found_guilty = { $target } выглядит как { -guilty }
reason-found_innocent = { $target } не выглядит как { -guilty }
reason-found_gun = у игрока { $target } есть оружие
reason-found_no_gun = у игрока { $target } нет оружия
reason-found_learn_role = по проверке { $target } — { $role }
reason-found_clean = { $target } — { $role }
reason-found_track =
    { $seen_gender ->
        [nobody] игрок { $target } ни к кому не ходил
       *[other] цель визита игрока { $target } — { $seen }
    }
reason-found_watch =
    { $seen_gender ->
        [nobody] к игроку { $target } никто не приходил
       *[other] гости игрока { $target } — { $seen }
    }
reason-found_love = { $target } — ваша вторая половинка
reason-found_pursue = { $target } — ваша цель, а цель всегда на стороне { -bystanders(case: "genitive") }

## Claims

reason-claim_uncontested = Заявляет роль «{ $role }», и никто этого не оспаривает.
reason-claim_made = Заявляет роль «{ $role }».
reason-claim_contested = Заявляет роль «{ $role }», а это расходится с заявлениями других: { $others }.
reason-claim_not_in_play = Заявляет роль «{ $role }», но такой в игре нет.
reason-claim_is_taken = Заявляет роль «{ $role }», но она уже занята: { $others }.
reason-claim_is_yours = Заявляет роль «{ $role }», но это ваша роль.
reason-report_impossible = Утверждает, что { $result }, но ни одна из оставшихся ролей не могла этого узнать.
reason-report_against_you = Выступает против вас и утверждает, что { $result }.
reason-report_wrong = Утверждает, что { $result }, но известно, что этот игрок — { $role }.
reason-report_right = Утверждает, что { $result }, и этот игрок действительно { $role }.
reason-report_contradicted = Утверждает, что { $result }, но вы выяснили, что { $own }.
reason-report_unproven = Утверждает, что { $result }, но это может быть выдумкой.
reason-reported =
    { $other_gender ->
        [plural] Вы утверждаете, что { $result }.
       *[other] { $other } утверждает, что { $result }.
    }
reason-reported_by_claimant =
    { $other_gender ->
        [plural] Вы заявляете роль «{ $role }» и утверждаете, что { $result }.
       *[other] { $other } заявляет роль «{ $role }» и утверждает, что { $result }.
    }

## Language models

reason-silent = Всё время молчит.
reason-sounded_like = Говорит как { $side }: { $quote }
reason-line_untrue = Реплика { $quote } похожа на ложь сильнее, чем большинство других.
reason-line_true = Реплика { $quote } похожа на правду сильнее, чем большинство других.
reason-answer_untrue = На вопрос { $question } отвечает { $quote }, и это похоже на ложь сильнее, чем большинство ответов.
reason-answer_true = На вопрос { $question } отвечает { $quote }, и это похоже на правду сильнее, чем большинство ответов.

## Votes. The suspect is the one who did it (by), or to whom it was done (to).

reason-could_be_teammates = { $fact } Возможно, они заодно.
reason-unlikely_teammates = { $fact } Вряд ли они заодно.
reason-never_clashed = Этот игрок и { $other } ни разу не голосовали друг против друга.
reason-no_votes_today = Сейчас против этого игрока никто не голосует.
reason-vote_by = День { $day }: голосует против { of_other }.
reason-vote_to = День { $day }: получает голос от { of_other }.
reason-standing_to =
    { $count ->
        [1] Против этого игрока один голос — от { of_other }.
       *[other] Голосов против этого игрока: { $count }, последний — от { of_other }.
    }
reason-kept_to = Заканчивает день { $day } с голосом против себя от { of_other }.
reason-lead_by = День { $day }: раньше всех голосует против { of_other }.
reason-follow_by =
    { $wagon ->
        [1] День { $day }: присоединяется к чужому голосу против { of_other }.
        [one] День { $day }: присоединяется к { $wagon } голосу против { of_other }.
        [few] День { $day }: присоединяется к { $wagon } голосам против { of_other }.
       *[many] День { $day }: присоединяется к { $wagon } голосам против { of_other }.
    }
reason-decide_by = День { $day }: отдаёт решающий голос против { of_other }.
reason-decide_to = День { $day }: получает решающий голос против себя от { of_other }.
reason-retaliate_by = День { $day }: получает голос от { of_other } и отвечает тем же.
reason-together_by = День { $day }: голосует так же, как { $other }.
reason-together_to = { reason-together_by }
reason-miss_by = День { $day }: помогает выгнать { of_other }.
reason-victim_to =
    { $other_gender ->
        [plural] Вы напоследок голосуете против этого игрока и той же ночью погибаете.
       *[other] { $other } напоследок голосует против этого игрока и той же ночью погибает.
    }
reason-opening_by = Отдаёт свой первый голос против { of_other }, а потом снимает его.
reason-opening_to = Получает от { of_other } самый первый голос, который потом снят.
reason-dropped_by = День { $day }: голосует против { of_other }, а потом снимает голос.
reason-dropped_to = День { $day }: получает от { of_other } голос, который потом снят.
reason-leave_by =
    { $wagon ->
        [1] День { $day }: снимает единственный голос против { of_other }.
       *[other] День { $day }: снимает свой голос против { of_other }, один из { $wagon }.
    }
reason-leave_to = { reason-dropped_to }
reason-unvote_by = День { $day }: снимает голос против { of_other }.

## Talk

reason-worded_like = Больше других говорит как { $side }, особенно здесь: { $quote }
reason-said_only = Всё сказанное за игру: { $quote }
reason-few_lines = Говорит меньше, чем большинство. Всего реплик: { $count }.
reason-absent =
    Молчит уже { $count } { $count ->
        [one] реплику
        [few] реплики
       *[many] реплик
    } подряд.
reason-on_topic_by = Говорит о ролях или голосовании: { $quote }
reason-asking_by = Похоже, задаёт вопрос: { $quote }
reason-agreeing_by = Похоже, поддакивает другим: { $quote }
reason-pleading_by = Похоже, оправдывается: { $quote }
reason-name_by = День { $day }: упоминает { of_other }: { $quote }
reason-name_to = День { $day }: упоминается в реплике от { of_other }: { $quote }
reason-accuse_by = День { $day }: похоже, обвиняет { of_other }: { $quote }
reason-accuse_to = День { $day }: похоже, получает обвинение от { of_other }: { $quote }
reason-defend_by = День { $day }: похоже, защищает { of_other }: { $quote }
reason-defend_to = День { $day }: похоже, получает поддержку от { of_other }: { $quote }
