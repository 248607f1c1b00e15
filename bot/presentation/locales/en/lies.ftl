### The lies of a finished game.

recap-title = 📋 Lies of game { $game }
recap-none = Nobody has marked their lines yet. Players can, with <b>Mark my lies</b>.
recap-marked =
    { $markers ->
        [one] One player has
       *[other] { $markers } players have
    } marked their lines, and owned up to { $lies ->
        [one] one lie.
       *[other] { $lies } lies.
    }
recap-lie = 🤥 <b>{ $player }:</b> { $text }

recap-claims = <b>📣 The claims, and the truth</b>
recap-claimant = <b>{ $player }</b> was { with_article }.
recap-claimed = Claimed to be { with_article }.
recap-reported = Reported: { $finding } { $target } was { with_article }.
recap-quoted = { $claim } “{ $text }”
recap-verdict_true = ✅ { $claim }
recap-verdict_false = ❌ { $claim }
# They claimed a plain role, and held another on the same side.
recap-verdict_right_side = 🔸 { $claim }
