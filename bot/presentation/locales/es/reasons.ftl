### The reasons shown under a suspect's name, as plain text. Each is a true statement about the game.

# "ti" follows "por" and "contra". A sentence that needs "tu" or "te" selects on this gender, which no name has.
reason-you = ti
    .gender = reader
reason-with_role = { $player } ({ $role })
reason-deceiver_mafia = { -guilty }
reason-honest_mafia = un { role-bystander }
reason-deceiver_pirate = el pirata
reason-honest_pirate = un aldeano

## The rules

reason-by_elimination = Ningún otro bando encaja con los roles y resultados conocidos.
reason-announced = Se anunció que es { with_article }.
reason-teammate = Sabes que es { with_article }.
reason-own_result = Averiguaste que { $result }.
reason-own_result_unless = Averiguaste que { $result }, aunque otro rol podría explicarlo: { $roles }.
reason-own_result_at_killing = Averiguaste que { $result }, la noche en que murió { $victim }.

reason-found_guilty = { $target } parece { -guilty }
reason-found_innocent = { $target } parece inocente
reason-found_gun = { $target } tiene un arma
reason-found_no_gun = { $target } no tiene armas
reason-found_learn_role = { $target } aparece como { $role }
reason-found_clean = { $target } era { with_article }
reason-found_track =
    { $seen_gender ->
        [nobody] { $target } no visitó a nadie
       *[other] { $target } visitó a { $seen }
    }
reason-found_watch =
    { $seen_gender ->
        [nobody] { $target } no recibió visitas
       *[other] { $target } recibió la visita de { $seen }
    }
reason-found_love = { $target } es tu pareja
reason-found_pursue = { $target } es tu objetivo, que siempre está con { -bystanders }

## Claims

reason-claim_uncontested = Dice ser { with_article }, y ninguna declaración lo contradice.
reason-claim_made = Dice ser { with_article }.
reason-claim_contested = Dice ser { with_article }, lo que choca con lo declarado por { $others }.
reason-claim_not_in_play = Dice ser { with_article }, pero ese rol no está en juego.
reason-claim_is_taken = Dice ser { with_article }, pero ese rol se repartió a { $others }.
reason-claim_is_yours = Dice ser { with_article }, pero ese es tu rol.
reason-report_impossible = Afirmó que { $result }, pero ningún rol de los que quedan podría averiguarlo.
reason-report_against_you = Informó en tu contra al afirmar que { $result }.
reason-report_wrong = Afirmó que { $result }, pero se sabe que ese jugador es { with_article }.
reason-report_right = Afirmó que { $result }, y se sabe que ese jugador es { with_article }.
reason-report_contradicted = Afirmó que { $result }, pero tú averiguaste que { $own }.
reason-report_unproven = Afirmó que { $result }, lo que podría ser un invento.
reason-reported =
    { $other_gender ->
        [reader] Según tu informe, { $result }.
       *[other] Según un informe de { $other }, { $result }.
    }
reason-reported_by_claimant = Según { $other }, que dice ser { with_article }, { $result }.

## Language models

reason-silent = No ha dicho nada.
reason-sounded_like = Pareció { $side } al decir: { $quote }
reason-line_untrue = Dijo { $quote }, que suena más a mentira que la mayoría de los mensajes.
reason-line_true = Dijo { $quote }, que suena más sincero que la mayoría de los mensajes.
reason-answer_untrue = A { $question } respondió { $quote }, que suena más a mentira que la mayoría de las respuestas.
reason-answer_true = A { $question } respondió { $quote }, que suena más sincero que la mayoría de las respuestas.

## Votes. The suspect is the one who did it (by), or to whom it was done (to).

reason-could_be_teammates = { $fact } Podrían ser del mismo equipo.
reason-unlikely_teammates = { $fact } Es poco probable que sean del mismo equipo.
reason-never_clashed =
    { $other_gender ->
        [reader] Nunca votó contra ti, ni tú en su contra.
       *[other] Nunca votó contra { $other }, ni al revés.
    }
reason-no_votes_today = Ahora no tiene ningún voto en contra.
reason-vote_by = Votó contra { $other } el día { $day }.
reason-vote_to =
    { $other_gender ->
        [reader] Recibió tu voto el día { $day }.
       *[other] Recibió un voto de { $other } el día { $day }.
    }
reason-standing_to =
    { $other_gender ->
        [reader]
            { $count ->
                [one] Tiene un voto en contra: el tuyo.
               *[other] Tiene { $count } votos en contra; el último es el tuyo.
            }
       *[other]
            { $count ->
                [one] Tiene un voto en contra, de { $other }.
               *[other] Tiene { $count } votos en contra; el último, de { $other }.
            }
    }
reason-kept_to =
    { $other_gender ->
        [reader] Terminó el día { $day } con tu voto en contra.
       *[other] Terminó el día { $day } con un voto en contra de parte de { $other }.
    }
reason-lead_by = Inició la votación contra { $other } el día { $day }.
reason-follow_by =
    { $wagon ->
        [one] Se sumó al voto de otro jugador contra { $other } el día { $day }.
       *[other] Se sumó a otros { $wagon } votos contra { $other } el día { $day }.
    }
reason-decide_by = Dio el voto que formó una mayoría contra { $other } el día { $day }.
reason-decide_to =
    { $other_gender ->
        [reader] Tu voto formó una mayoría en su contra el día { $day }.
       *[other] El voto de { $other } formó una mayoría en su contra el día { $day }.
    }
reason-retaliate_by =
    { $other_gender ->
        [reader] Te devolvió el voto el día { $day }.
       *[other] Le devolvió el voto a { $other } el día { $day }.
    }
reason-together_by =
    { $other_gender ->
        [reader] Votó igual que tú el día { $day }.
       *[other] Votó igual que { $other } el día { $day }.
    }
reason-together_to = { reason-together_by }
reason-miss_by =
    { $other_gender ->
        [reader] Ayudó a expulsarte el día { $day }.
       *[other] Ayudó a expulsar a { $other } el día { $day }.
    }
reason-victim_to =
    { $other_gender ->
        [reader] Recibió tu último voto, y esa noche moriste.
       *[other] Recibió el último voto de { $other }, que murió esa noche.
    }
reason-opening_by = Su primer voto fue contra { $other }, y lo retiró.
reason-opening_to =
    { $other_gender ->
        [reader] Recibió tu primer voto, que luego retiraste.
       *[other] Recibió el primer voto de { $other }, que luego lo retiró.
    }
reason-dropped_by = Votó contra { $other } el día { $day } y retiró el voto.
reason-dropped_to =
    { $other_gender ->
        [reader] Recibió tu voto el día { $day }, y luego lo retiraste.
       *[other] Recibió el día { $day } un voto de { $other }, que luego lo retiró.
    }
reason-leave_by =
    { $wagon ->
        [one] Retiró el único voto contra { $other } el día { $day }.
       *[other] Retiró uno de los { $wagon } votos contra { $other } el día { $day }.
    }
reason-leave_to = { reason-dropped_to }
reason-unvote_by = Retiró un voto contra { $other } el día { $day }.

## Talk

reason-worded_like = Por cómo habla, parece { $side } más que los demás, sobre todo en { $quote }
reason-said_only = Solo ha dicho { $quote }
reason-few_lines =
    { $count ->
        [one] Ha hablado poco: un mensaje, menos que la mayoría.
       *[other] Ha hablado poco: { $count } mensajes, menos que la mayoría.
    }
reason-absent = No ha dicho nada en los últimos { $count } mensajes.
reason-on_topic_by = Habló de los roles o de la votación: { $quote }
reason-asking_by = Dijo algo que suena a pregunta: { $quote }
reason-agreeing_by = Dijo algo que suena a seguir la corriente: { $quote }
reason-pleading_by = Dijo algo que suena a defenderse: { $quote }
reason-name_by =
    { $other_gender ->
        [reader] Te mencionó el día { $day }: { $quote }
       *[other] Mencionó a { $other } el día { $day }: { $quote }
    }
reason-name_to =
    { $other_gender ->
        [reader] Dijiste su nombre el día { $day }: { $quote }
       *[other] { $other } dijo su nombre el día { $day }: { $quote }
    }
reason-accuse_by =
    { $other_gender ->
        [reader] Te mencionó el día { $day }, en lo que parece una acusación: { $quote }
       *[other] Mencionó a { $other } el día { $day }, en lo que parece una acusación: { $quote }
    }
reason-accuse_to =
    { $other_gender ->
        [reader] Dijiste su nombre el día { $day }, en lo que parece una acusación: { $quote }
       *[other] { $other } dijo su nombre el día { $day }, en lo que parece una acusación: { $quote }
    }
reason-defend_by =
    { $other_gender ->
        [reader] Te mencionó el día { $day }, en lo que parece una defensa: { $quote }
       *[other] Mencionó a { $other } el día { $day }, en lo que parece una defensa: { $quote }
    }
reason-defend_to =
    { $other_gender ->
        [reader] Dijiste su nombre el día { $day }, en lo que parece una defensa: { $quote }
       *[other] { $other } dijo su nombre el día { $day }, en lo que parece una defensa: { $quote }
    }
