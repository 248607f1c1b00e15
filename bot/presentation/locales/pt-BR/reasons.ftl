### The reasons shown under a suspect's name, as plain text. Each is a true statement about the game.

reason-you = você
reason-with_role = { $player } ({ $role })
# These four follow "ser".
reason-deceiver_mafia = { -guilty }
reason-honest_mafia = um { role-bystander }
reason-deceiver_pirate = o pirata
reason-honest_pirate = um aldeão

## The rules

reason-by_elimination = Nenhum outro lado bate com os papéis e resultados conhecidos.
reason-announced = Foi anunciado que é { with_article }.
reason-teammate = Você sabe que é { with_article }.
reason-own_result = Você descobriu que { $result }.
reason-own_result_unless = Você descobriu que { $result }, mas outro papel poderia explicar isso: { $roles }.
reason-own_result_at_killing = Você descobriu que { $result }, na noite em que { $victim } morreu.

reason-found_guilty = { $target } parece ser { -guilty }
reason-found_innocent = { $target } parece inocente
reason-found_gun = { $target } tem { -gun }
reason-found_no_gun = { $target } não tem { -gun }
reason-found_learn_role = { $target } aparece como { $role }
reason-found_clean = { $target } era { with_article }
reason-found_track =
    { $seen_gender ->
        [nobody] { $target } não visitou ninguém
       *[other] { $target } visitou { $seen }
    }
reason-found_watch =
    { $seen_gender ->
        [nobody] { $target } não recebeu visitas
       *[other] { $target } recebeu a visita de { $seen }
    }
reason-found_love = { $target } é seu amor
reason-found_pursue = { $target } é seu alvo, que está sempre do lado dos { -bystanders }

## Claims

reason-claim_uncontested = Diz ser { with_article }, e nenhuma declaração contradiz isso.
reason-claim_made = Diz ser { with_article }.
reason-claim_contested = Diz ser { with_article }, em conflito com { $others }.
reason-claim_not_in_play = Diz ser { with_article }, mas esse papel não está em jogo.
reason-claim_is_taken = Diz ser { with_article }, mas esse papel saiu para { $others }.
reason-claim_is_yours = Diz ser { with_article }, mas esse é o seu papel.
reason-report_impossible = Relatou que { $result }, mas nenhum papel restante poderia descobrir isso.
reason-report_against_you = Relatou, contra você, que { $result }.
reason-report_wrong = Relatou que { $result }, mas já se sabe que essa pessoa é { with_article }.
reason-report_right = Relatou que { $result }, e já se sabe que essa pessoa é { with_article }.
reason-report_contradicted = Relatou que { $result }, mas você descobriu que { $own }.
reason-report_unproven = Relatou que { $result }, o que pode ser invenção.
reason-reported = Segundo { $other }, { $result }.
reason-reported_by_claimant = Segundo { $other }, que diz ser { with_article }, { $result }.

## Language models

reason-silent = Não disse nada.
reason-sounded_like = Falou como se fosse { $side }: { $quote }
reason-line_untrue = Disse { $quote }, o que soa mais como mentira do que a maioria das falas.
reason-line_true = Disse { $quote }, o que soa mais sincero do que a maioria das falas.
reason-answer_untrue = Respondeu a { $question } com { $quote }, o que soa mais como mentira do que a maioria das respostas.
reason-answer_true = Respondeu a { $question } com { $quote }, o que soa mais sincero do que a maioria das respostas.

## Votes. The suspect is the one who did it (by), or to whom it was done (to).

reason-could_be_teammates = { $fact } Podem ser do mesmo time.
reason-unlikely_teammates = { $fact } Por isso, dificilmente são do mesmo time.
reason-never_clashed = Nunca votou em { $other }, nem o contrário.
reason-no_votes_today = Não está levando nenhum voto agora.
reason-vote_by = Votou em { $other } no dia { $day }.
reason-vote_to = Levou um voto de { $other } no dia { $day }.
reason-standing_to =
    { $count ->
        [1] Tem um voto contra, de { $other }.
       *[other] Tem { $count } votos contra, o último de { $other }.
    }
reason-kept_to = Terminou o dia { $day } levando um voto de { $other }.
reason-lead_by = Puxou a votação contra { $other } no dia { $day }.
reason-follow_by =
    { $wagon ->
        [1] Juntou-se a outra pessoa que votava em { $other } no dia { $day }.
       *[other] Juntou-se a { $wagon } pessoas que votavam em { $other } no dia { $day }.
    }
reason-decide_by = Deu o voto que formou maioria contra { $other } no dia { $day }.
reason-decide_to = Levou de { $other } o voto que formou maioria no dia { $day }.
reason-retaliate_by = Levou um voto de { $other } e votou de volta, no dia { $day }.
reason-together_by = Votou junto com { $other } no dia { $day }.
reason-together_to = { reason-together_by }
reason-miss_by = Ajudou a eliminar { $other } no voto do dia { $day }.
reason-victim_to = Levou o último voto de { $other }, que morreu naquela noite.
reason-opening_by = Deu seu primeiro voto em { $other } e voltou atrás.
reason-opening_to = Levou o primeiro voto de { $other }, que voltou atrás.
reason-dropped_by = Votou em { $other } no dia { $day } e voltou atrás.
reason-dropped_to = No dia { $day }, levou um voto de { $other }, que voltou atrás.
reason-leave_by =
    { $wagon ->
        [1] Retirou o único voto em { $other } no dia { $day }.
       *[other] Retirou um dos { $wagon } votos em { $other } no dia { $day }.
    }
reason-leave_to = { reason-dropped_to }
reason-unvote_by = Retirou um voto em { $other } no dia { $day }.

## Talk

reason-worded_like = Fala como se fosse { $side } mais do que os outros, sobretudo em { $quote }
reason-said_only = Só disse { $quote }
reason-few_lines =
    { $count ->
        [1] Falou pouco: { $count } vez, menos que a maioria.
       *[other] Falou pouco: { $count } vezes, menos que a maioria.
    }
reason-absent = Não disse nada nas últimas { $count } falas.
reason-on_topic_by = Falou de papéis ou da votação: { $quote }
reason-asking_by = Disse algo que soa como pergunta: { $quote }
reason-agreeing_by = Disse algo que soa como ir na onda dos outros: { $quote }
reason-pleading_by = Disse algo que soa como defesa própria: { $quote }
reason-name_by = Citou { $other } no dia { $day }: { $quote }
reason-name_to = No dia { $day }, { $other } citou essa pessoa: { $quote }
reason-accuse_by = Citou { $other } no dia { $day }, no que soa como acusação: { $quote }
reason-accuse_to = No dia { $day }, { $other } citou essa pessoa, no que soa como acusação: { $quote }
reason-defend_by = Citou { $other } no dia { $day }, no que soa como defesa: { $quote }
reason-defend_to = No dia { $day }, { $other } citou essa pessoa, no que soa como defesa: { $quote }
