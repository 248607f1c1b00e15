### The lies of a finished game.

recap-title = 📋 Die Lügen aus Spiel { $game }
recap-none = Noch hat niemand Nachrichten markiert. Wer mitgespielt hat, kann das mit <b>Lügen markieren</b> tun.
recap-marked =
    { $markers ->
        [one] Eine Person hat
       *[other] { $markers } Personen haben
    } ihre Nachrichten markiert und { $lies ->
        [one] eine Lüge
       *[other] { $lies } Lügen
    } zugegeben.
recap-lie = 🤥 <b>{ $player }:</b> { $text }

recap-claims = <b>📣 Behauptungen und Wahrheit</b>
recap-claimant = <b>{ $player }</b> war { with_article }.
recap-claimed = Behauptete, { with_article } zu sein.
recap-reported = Berichtete: { $finding } { $target } war { with_article }.
recap-quoted = { $claim } „{ $text }“
recap-verdict_true = ✅ { $claim }
recap-verdict_false = ❌ { $claim }
recap-verdict_right_side = 🔸 { $claim }
