### What agents hold against a player beyond the hints' reasons. Each is a true statement about the game.

reason-confessed = Confessou hoje.
reason-taunted = Provocou a mesa hoje.
reason-silent_today = Não disse nada hoje.
reason-did_not_vote = Não votou no dia { $day }.
reason-changed_claim = Já declarou mais de um papel.
reason-hounded = Falou contra { $other } { $count } vezes hoje.
