### What agents hold against a player beyond the hints' reasons. Each is a true statement about the game.

reason-confessed = Hat heute gestanden.
reason-taunted = Hat heute den Tisch verhöhnt.
reason-silent_today = Hat heute nichts gesagt.
reason-did_not_vote = Hat an Tag { $day } nicht abgestimmt.
reason-changed_claim = Hat sich schon als verschiedene Rollen ausgegeben.
reason-hounded = Hat sich heute { $count }-mal gegen { $other } ausgesprochen.
