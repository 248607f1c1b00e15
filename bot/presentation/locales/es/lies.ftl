### The lies of a finished game.

recap-title = 📋 Mentiras de la partida { $game }
recap-none = Nadie ha marcado aún sus mensajes. Los jugadores pueden hacerlo con <b>Marcar mis mentiras</b>.
recap-marked =
    { $markers ->
        [one] Un jugador marcó sus mensajes y confesó
       *[other] { $markers } jugadores marcaron sus mensajes y confesaron
    } { $lies ->
        [one] una mentira.
       *[other] { $lies } mentiras.
    }
recap-lie = 🤥 <b>{ $player }:</b> { $text }

recap-claims = <b>📣 Lo que se declaró, y la verdad</b>
recap-claimant = <b>{ $player }</b> era { with_article }.
recap-claimed = Dijo ser { with_article }.
recap-reported = Informó: { $finding } { $target } era { with_article }.
recap-quoted = { $claim } “{ $text }”
recap-verdict_true = ✅ { $claim }
recap-verdict_false = ❌ { $claim }
recap-verdict_right_side = 🔸 { $claim }
