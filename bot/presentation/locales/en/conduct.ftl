### What agents hold against a player beyond the hints' reasons. Each is a true statement about the game.

reason-confessed = Has confessed today.
reason-taunted = Has taunted the table today.
reason-silent_today = Has said nothing today.
reason-did_not_vote = Did not vote on day { $day }.
reason-changed_claim = Has claimed more than one role.
reason-hounded = Has spoken against { $other } { $count } times today.
