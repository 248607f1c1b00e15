### The reasons shown under a suspect's name, as plain text. Each is a true statement about the game.

reason-you = you
reason-with_role = { $player } ({ $role })
reason-deceiver_mafia = { -guilty }
reason-honest_mafia = a { role-bystander }
reason-deceiver_pirate = the pirate
reason-honest_pirate = a villager

## The rules

reason-by_elimination = No other side fits the roles and results that are known.
reason-announced = Was announced as { with_article }.
reason-teammate = You know them to be { with_article }.
reason-own_result = You found that { $result }.
reason-own_result_unless = You found that { $result }, though another role could explain it: { $roles }.
reason-own_result_at_killing = You found that { $result }, on the night that { $victim } died.

# A $result. There is one for each of the rules' "found" messages that tells something about a role.
reason-found_guilty = { $target } looks like { -guilty }
reason-found_innocent = { $target } looks innocent
reason-found_gun = { $target } has a { -gun }
reason-found_no_gun = { $target } has no { -gun }
reason-found_learn_role = { $target } shows as { $role }
reason-found_clean = { $target } was { with_article }
reason-found_track = { $target } paid a visit to { $seen }
reason-found_watch = { $target } had a visit from { $seen }
reason-found_love = { $target } is your lover
reason-found_pursue = { $target } is your target, who is always with the { -bystanders }

## Claims

reason-claim_uncontested = Claims to be { with_article }, and no claim stands against it.
reason-claim_made = Claims to be { with_article }.
reason-claim_contested = Claims to be { with_article }, in conflict with { $others }.
reason-claim_not_in_play = Claims to be { with_article }, but none is in play.
reason-claim_is_taken = Claims to be { with_article }, but that role was dealt to { $others }.
reason-claim_is_yours = Claims to be { with_article }, but that is your role.
reason-report_impossible = Reported that { $result }, but no role that is left could learn that.
reason-report_against_you = Made a report against you, that { $result }.
reason-report_wrong = Reported that { $result }, but that player is known to be { with_article }.
reason-report_right = Reported that { $result }, and that player is known to be { with_article }.
reason-report_contradicted = Reported that { $result }, but you found that { $own }.
reason-report_unproven = Reported that { $result }, which may be made up.
reason-reported = A report by { $other } says that { $result }.
reason-reported_by_claimant = A report by { $other }, who claims to be { with_article }, says that { $result }.

## Language models

reason-silent = Has said nothing.
reason-sounded_like = Sounded like { $side }: { $quote }
reason-line_untrue = Said { $quote }, which reads more like a lie than most lines.
reason-line_true = Said { $quote }, which reads more truthful than most lines.
reason-answer_untrue = Answered { $question } with { $quote }, which reads more like a lie than most answers.
reason-answer_true = Answered { $question } with { $quote }, which reads more truthful than most answers.

## Votes. The suspect is the one who did it (by), or to whom it was done (to).

reason-could_be_teammates = { $fact } They could be teammates.
reason-unlikely_teammates = { $fact } That makes them unlikely teammates.
reason-never_clashed = Has never voted for { $other }, or the other way round.
reason-no_votes_today = Nobody is voting for them now.
reason-vote_by = Voted for { $other } on day { $day }.
reason-vote_to = Drew a vote from { $other } on day { $day }.
reason-standing_to =
    { $count ->
        [one] Has a vote against them, from { $other }.
       *[other] Has { $count } votes against them, the latest from { $other }.
    }
reason-kept_to = Ended day { $day } with a vote against them from { $other }.
reason-lead_by = Started a vote against { $other } on day { $day }.
reason-follow_by =
    { $wagon ->
        [one] Joined someone else's vote for { $other } on day { $day }.
       *[other] Joined { $wagon } others in voting for { $other } on day { $day }.
    }
reason-decide_by = Cast the vote that made a majority against { $other } on day { $day }.
reason-decide_to = A vote from { $other } made a majority against them on day { $day }.
reason-retaliate_by = Answered a vote from { $other } by voting back, on day { $day }.
reason-together_by = Voted the same way as { $other } on day { $day }.
reason-together_to = { reason-together_by }
reason-miss_by = Helped to vote out { $other } on day { $day }.
reason-victim_to = Had the last vote of { $other }, who died that night.
reason-opening_by = Cast their first vote for { $other }, and took it back.
reason-opening_to = Drew the first vote of { $other }, which was taken back.
reason-dropped_by = Voted for { $other } on day { $day }, and took it back.
reason-dropped_to = Drew a vote from { $other } on day { $day }, which was taken back.
reason-leave_by =
    { $wagon ->
        [one] Took back the only vote for { $other } on day { $day }.
       *[other] Took back one of { $wagon } votes for { $other } on day { $day }.
    }
reason-leave_to = { reason-dropped_to }
reason-unvote_by = Withdrew a vote for { $other } on day { $day }.

## Talk

reason-worded_like = Sounds more like { $side } than the others do, most of all in { $quote }
reason-said_only = Has said only { $quote }
reason-few_lines = Has said little: { $count } lines, fewer than most.
reason-absent = Has said nothing in the last { $count } lines.
reason-on_topic_by = Has talked about roles or the vote: { $quote }
reason-asking_by = Said what reads as a question: { $quote }
reason-agreeing_by = Said what reads as going along with others: { $quote }
reason-pleading_by = Said what reads as defending themselves: { $quote }
reason-name_by = Named { $other } on day { $day }: { $quote }
reason-name_to = Was named by { $other } on day { $day }: { $quote }
reason-accuse_by = Named { $other } on day { $day }, in what reads as an accusation: { $quote }
reason-accuse_to = Was named by { $other } on day { $day }, in what reads as an accusation: { $quote }
reason-defend_by = Named { $other } on day { $day }, in what reads as a defence: { $quote }
reason-defend_to = Was named by { $other } on day { $day }, in what reads as a defence: { $quote }
