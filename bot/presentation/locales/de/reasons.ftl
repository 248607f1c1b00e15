### The reasons shown under a suspect's name, as plain text. Each is a true statement about the game.

# As $other it is accusative, and as $other_dative dative.
reason-you = dich
    .dative = dir
reason-with_role = { $player } ({ $role })
reason-deceiver_mafia = { -guilty }
    .negated = { -not_guilty }
reason-honest_mafia = ein { role-bystander }
reason-deceiver_pirate = der Pirat
    .negated = nicht der Pirat
reason-honest_pirate = ein Dorfbewohner

## The rules

reason-by_elimination = Keine andere Seite passt zu den bekannten Rollen und Ergebnissen.
reason-announced = Wurde als { $role } bekannt gegeben.
reason-teammate = Ist { with_article }, wie du weißt.
reason-own_result = Du hast herausgefunden, dass { $result }.
reason-own_result_unless = Du hast herausgefunden, dass { $result }. Das könnte aber auch an einer anderen Rolle liegen: { $roles }.
reason-own_result_at_killing = In der Nacht, in der { $victim } starb, hast du herausgefunden, dass { $result }.

# A $result always follows "dass", so its verb comes last.
reason-found_guilty = { $target } wie { -guilty } aussieht
reason-found_innocent = { $target } unschuldig aussieht
reason-found_gun = { $target } eine Waffe hat
reason-found_no_gun = { $target } keine Waffe hat
reason-found_learn_role =
    { $role_key ->
        [role-vanilla] { $target } keine Sonderrolle hat
       *[other] { $target } als { $role } erscheint
    }
reason-found_clean = { $target } { with_article } war
reason-found_track = { $target } bei { $seen_dative } zu Besuch war
reason-found_watch = { $target } Besuch von { $seen_dative } hatte
reason-found_love = { $target } dein Schatz ist
reason-found_pursue = { $target } dein Ziel ist und damit sicher zu den { -bystanders }n gehört

## Claims

reason-claim_uncontested = Behauptet, { with_article } zu sein, und keine Behauptung steht dagegen.
reason-claim_made = Behauptet, { with_article } zu sein.
reason-claim_contested = Behauptet, { with_article } zu sein, im Widerspruch zu { $others }.
reason-claim_not_in_play = Behauptet, { with_article } zu sein, aber diese Rolle ist nicht im Spiel.
reason-claim_is_taken = Behauptet, { with_article } zu sein, aber diese Rolle ging an { $others }.
reason-claim_is_yours = Behauptet, { with_article } zu sein, aber das ist deine Rolle.
reason-report_impossible = Hat berichtet, dass { $result }, aber keine verbliebene Rolle könnte das erfahren.
reason-report_against_you = Hat dich mit dem Bericht belastet, dass { $result }.
reason-report_wrong = Hat berichtet, dass { $result }, aber diese Person ist bekanntlich { with_article }.
reason-report_right = Hat berichtet, dass { $result }, und diese Person ist bekanntlich { with_article }.
reason-report_contradicted = Hat berichtet, dass { $result }, aber du hast herausgefunden, dass { $own }.
reason-report_unproven = Hat berichtet, dass { $result }. Das kann erfunden sein.
reason-reported = Ein Bericht von { $other_dative } besagt, dass { $result }.
reason-reported_by_claimant = Ein Bericht von { $other_dative } (angeblich { with_article }) besagt, dass { $result }.

## Language models

reason-silent = Hat nichts gesagt.
reason-sounded_like = Klang wie { $side }: { $quote }
reason-line_untrue = Sagte { $quote }, was mehr nach Lüge klingt als die meisten Nachrichten.
reason-line_true = Sagte { $quote }, was ehrlicher klingt als die meisten Nachrichten.
reason-answer_untrue = Antwortete auf { $question } mit { $quote }, was mehr nach Lüge klingt als die meisten Antworten.
reason-answer_true = Antwortete auf { $question } mit { $quote }, was ehrlicher klingt als die meisten Antworten.

## Votes. The suspect is the one who did it (by), or to whom it was done (to).

reason-could_be_teammates = { $fact } Die beiden könnten ein Team sein.
reason-unlikely_teammates = { $fact } Ein Team sind die beiden also eher nicht.
reason-never_clashed = Hat nie gegen { $other } gestimmt, und umgekehrt auch nicht.
reason-no_votes_today = Hat gerade keine Stimme gegen sich.
reason-vote_by = Stimmte an Tag { $day } gegen { $other }.
reason-vote_to = Bekam an Tag { $day } eine Stimme von { $other_dative }.
reason-standing_to =
    { $count ->
        [one] Hat eine Stimme gegen sich, von { $other_dative }.
       *[other] Hat { $count } Stimmen gegen sich, die neueste von { $other_dative }.
    }
reason-kept_to = Hatte am Ende von Tag { $day } eine Stimme von { $other_dative } gegen sich.
reason-lead_by = Gab an Tag { $day } die erste Stimme gegen { $other } ab.
reason-follow_by =
    { $wagon ->
        [one] Schloss sich an Tag { $day } einer Stimme gegen { $other } an.
       *[other] Schloss sich an Tag { $day } den { $wagon } Stimmen gegen { $other } an.
    }
reason-decide_by = Gab an Tag { $day } die Stimme ab, die zur Mehrheit gegen { $other } führte.
reason-decide_to = Hatte an Tag { $day } durch eine Stimme von { $other_dative } die Mehrheit gegen sich.
reason-retaliate_by = Konterte an Tag { $day } eine Stimme von { $other_dative } mit einer Gegenstimme.
reason-together_by = War sich an Tag { $day } beim Abstimmen mit { $other_dative } einig.
reason-together_to = { reason-together_by }
reason-miss_by = Half an Tag { $day }, { $other } rauszuwählen.
reason-victim_to = Bekam die letzte Stimme von { $other_dative }, und diese Person starb in der Nacht darauf.
reason-opening_by = Stimmte zuallererst gegen { $other } und nahm die Stimme zurück.
reason-opening_to = Bekam von { $other_dative } die allererste Stimme, die dann zurückgenommen wurde.
reason-dropped_by = Stimmte an Tag { $day } gegen { $other } und nahm die Stimme zurück.
reason-dropped_to = Bekam an Tag { $day } von { $other_dative } eine Stimme, die dann zurückgenommen wurde.
reason-leave_by =
    { $wagon ->
        [one] Nahm an Tag { $day } die einzige Stimme gegen { $other } zurück.
       *[other] Nahm an Tag { $day } eine von { $wagon } Stimmen gegen { $other } zurück.
    }
reason-leave_to = { reason-dropped_to }
reason-unvote_by = Zog an Tag { $day } eine Stimme gegen { $other } zurück.

## Talk

reason-worded_like = Klingt mehr als die anderen wie { $side }, vor allem hier: { $quote }
reason-said_only = Hat nur das gesagt: { $quote }
reason-few_lines = Hat wenig gesagt: { $count } Nachrichten, weniger als die meisten.
reason-absent = Hat während der letzten { $count } Nachrichten geschwiegen.
reason-on_topic_by = Hat über Rollen oder die Abstimmung geredet: { $quote }
reason-asking_by = Sagte etwas, das nach einer Frage klingt: { $quote }
reason-agreeing_by = Sagte etwas, das nach Mitlaufen klingt: { $quote }
reason-pleading_by = Sagte etwas, das nach Rechtfertigung klingt: { $quote }
reason-name_by = Erwähnte { $other } an Tag { $day }: { $quote }
reason-name_to = Wurde an Tag { $day } von { $other_dative } erwähnt: { $quote }
reason-accuse_by = Erwähnte { $other } an Tag { $day }, und es klingt nach Anschuldigung: { $quote }
reason-accuse_to = Wurde an Tag { $day } von { $other_dative } erwähnt, und es klingt nach Anschuldigung: { $quote }
reason-defend_by = Erwähnte { $other } an Tag { $day }, und es klingt nach Verteidigung: { $quote }
reason-defend_to = Wurde an Tag { $day } von { $other_dative } erwähnt, und es klingt nach Verteidigung: { $quote }
