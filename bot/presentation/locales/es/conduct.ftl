### What agents hold against a player beyond the hints' reasons.

reason-confessed = Hoy confesó.
reason-taunted = Hoy se burló de la mesa.
reason-silent_today = Hoy no ha dicho nada.
reason-did_not_vote = No votó el día { $day }.
reason-changed_claim = Ha declarado más de un rol.
reason-hounded = Hoy habló { $count } veces contra { $other }.
