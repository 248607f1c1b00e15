### The reasons shown under a suspect's name, as plain text. Each is a true statement about the game.

reason-you = you
reason-with_role = { $player } ({ $role })
reason-deceiver_mafia = mafia
reason-honest_mafia = a bystander
reason-deceiver_pirate = the pirate
reason-honest_pirate = a villager
reason-times =
    { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }

## The rules

reason-by_elimination = No other side fits the roles and results that are known.
reason-announced = Was announced as { with_article }.
reason-teammate = You know them to be { with_article }.
reason-own_result = You found that { $result }.
reason-own_result_unless = You found that { $result }, though another role could explain it: { $roles }.
reason-own_result_at_killing = You found that { $result }, on the night that { $victim } died.

# A $result. There is one for each of the rules' "found" messages that tells something about a role.
reason-found_guilty = { $target } looks like mafia
reason-found_innocent = { $target } looks innocent
reason-found_gun = { $target } has a gun
reason-found_no_gun = { $target } has no gun
reason-found_learn_role = { $target } shows as { $role }
reason-found_clean = { $target } was { with_article }
reason-found_track = { $target } paid a visit to { $seen }
reason-found_watch = { $target } had a visit from { $seen }
reason-found_love = { $target } is your lover
reason-found_pursue = { $target } is your target, who is always of the town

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

## Votes

reason-ballot_cast_raised = Voted for { $other } on day { $day }, a safe choice for the mafia.
reason-ballot_cast_lowered = Voted for { $other } on day { $day }, and mafia seldom vote for their own.
reason-ballot_drew_raised = Drew a vote from { $voter } on day { $day }.
reason-ballot_drew_lowered = Drew a vote from { $voter } on day { $day }, and mafia seldom vote for their own.
reason-ballot_spared =
    { $count ->
        [one] Passed over { $spared }, who had a vote, to vote for { $other } on day { $day }.
       *[other] Passed over { $spared }, who had { $count } votes, to vote for { $other } on day { $day }.
    }
reason-ballot_was_spared =
    { $count ->
        [one] Had a vote on day { $day }, yet was spared by { $voter }.
       *[other] Had { $count } votes on day { $day }, yet was spared by { $voter }.
    }

## Counted signals. The suspect does a thing much, little or never.

reason-follows_much =
    { $count ->
        [one] Followed someone else's vote against { $other } on day { $day }.
       *[other] Followed other people's votes { reason-times }, last against { $other }.
    }
reason-follows_little = Has followed someone else's vote only { reason-times }.
reason-follows_never = Has never followed someone else's vote.
reason-leads_much =
    { $count ->
        [one] Was first to vote for { $other } on day { $day }.
       *[other] Was first to vote for a player { reason-times }, last for { $other }.
    }
reason-leads_little = Has been first to vote for a player only { reason-times }.
reason-leads_never = Has never been first to vote for anyone.
reason-votes_much =
    { $count ->
        [one] Voted for { $other } on day { $day }.
       *[other] Has voted { reason-times }, last for { $other }.
    }
reason-votes_little = Has voted only { reason-times }.
reason-votes_never = Has not voted.
reason-voted_for_much =
    { $count ->
        [one] Drew a vote from { $other } on day { $day }.
       *[other] Has drawn { $count } votes, the last from { $other }.
    }
reason-voted_for_little = Has been voted for only { reason-times }.
reason-voted_for_never = Has drawn no votes.
reason-pair_votes_much = Clashed with { $other } in the vote on day { $day }.
reason-pair_votes_never = Has never voted for { $other } or drawn their vote, so they could be teammates.
reason-pair_same_vote_much = Voted the same way as { $other } on day { $day }.
reason-pair_same_vote_never = Has never voted the same way as { $other }.
reason-pair_mentions_much = Has named, or been named by, { $other }: { $quote }
reason-pair_mentions_never = Has never named, or been named by, { $other }.
reason-lines_much = Has spoken { reason-times }, more than most.
reason-lines_little = Has spoken only { reason-times }.
reason-lines_never = Has not spoken.
reason-words_much =
    { $count ->
        [one] Has said a word while others stay silent.
       *[other] Talks more than most ({ $count } words), as deceivers tend to.
    }
reason-words_little =
    { $count ->
        [one] Has said only one word.
       *[other] Has said only { $count } words.
    }
reason-words_never = Has not spoken.
reason-role_talk_much = Talks openly about who has which role: { $quote }
reason-role_talk_little = Has brought up who is { $deceiver } or { $honest } only { reason-times }.
reason-role_talk_never = Has never brought up who is { $deceiver }, while others have.
reason-game_talk_much = Talks openly about whom to suspect or vote out: { $quote }
reason-game_talk_little = Has talked about roles or the vote only { reason-times }.
reason-game_talk_never = Has never brought up who is { $deceiver }, while others have.
reason-deceiver_talk_much = Talks about who is { $deceiver }: { $quote }
reason-deceiver_talk_little = Has brought up who is { $deceiver } only { reason-times }.
reason-deceiver_talk_never = Has never brought up who is { $deceiver }.
reason-honest_talk_much = Talks about who is { $honest }: { $quote }
reason-honest_talk_little = Has brought up who is { $honest } only { reason-times }.
reason-honest_talk_never = Has never brought up who is { $honest }.
reason-vote_talk_much = Talks about whom to vote out: { $quote }
reason-vote_talk_little = Has talked about the vote only { reason-times }.
reason-vote_talk_never = Has not talked about the vote.
reason-questions_much = Asks more questions than most: { $quote }
reason-questions_little = Asks few questions.
reason-questions_never = Has asked no questions.
reason-exclamations_much = Exclaims more than most: { $quote }
reason-exclamations_little = Exclaims less than most.
reason-exclamations_never = Has never exclaimed.
reason-greetings_much = Greeted the table: { $quote }
reason-greetings_little = Greets the table less than most.
reason-greetings_never = Has not greeted the table.
reason-i_much = Talks about themselves: { $quote }
reason-i_little = Seldom talks about themselves.
reason-i_never = Has not talked about themselves.
reason-we_much = Speaks for the group: { $quote }
reason-we_little = Seldom says “we”.
reason-we_never = Has never said “we”.
reason-mentions_much = Names others more than most: { $quote }
reason-mentions_little = Has named another player only { reason-times }.
reason-mentions_never = Has named nobody.
reason-mentioned_much = Is talked about, last by { $other }: { $quote }
reason-mentioned_little = Has been named only { reason-times }.
reason-mentioned_never = Has not been named by anyone.
