### The lies of a finished game.

recap-title = 📋 Mentiras da partida { $game }
recap-none = Ninguém marcou suas falas ainda. Quem jogou pode fazer isso em <b>Marcar mentiras</b>.
recap-marked =
    { $markers ->
        [1] Um jogador marcou suas falas e admitiu
       *[other] { $markers } jogadores marcaram suas falas e admitiram
    } { $lies ->
        [1] uma mentira.
       *[other] { $lies } mentiras.
    }
recap-lie = 🤥 <b>{ $player }:</b> { $text }

recap-claims = <b>📣 As declarações e a verdade</b>
recap-claimant = <b>{ $player }</b> era { with_article }.
recap-claimed = Disse ser { with_article }.
recap-reported = Relatou: { $finding } { $target } era { with_article }.
recap-quoted = { $claim } “{ $text }”
recap-verdict_true = ✅ { $claim }
recap-verdict_false = ❌ { $claim }
recap-verdict_right_side = 🔸 { $claim }
