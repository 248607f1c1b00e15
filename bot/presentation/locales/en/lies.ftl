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
recap-score = The lie detector had flagged { $caught } of those lies, and { $false_alarms } of the { $truths } other lines. It learnt on another game, and most lines that it flags are true.
recap-unavailable = The lie detector is not available just now. Try again in a few minutes.
recap-caught = 🚩 <b>{ $player }:</b> { $text }
recap-missed = ▫️ <b>{ $player }:</b> { $text }
