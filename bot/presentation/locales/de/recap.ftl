### The ending's picture, whose lines are drawn and so must stay short, and the replay page.

replay_picture-title = Verlauf des Verdachts
replay_picture-scale = Laut Detektor, 0 bis { $top }. Die Farbe einer Stimme zeigt, wer sie abgab.
replay_picture-day = Tag { $round }
replay_picture-talk = Diskussion
replay_picture-vote = Wahl
replay_picture-last = Ende
replay_picture-chance = Zufall
replay_picture-ballot = Gegenstimmen
replay_picture-out_vote = rausgewählt
replay_picture-out_night = getötet
replay_picture-out_left = gegangen
replay_picture-out_accused = angeklagt
replay_picture-alt = Ein Diagramm, wie sich der Verdacht gegen jede Person entwickelt hat. { $ending }. Am Ende am verdächtigsten: { $suspects }.
replay_picture-alt_player = { $player } ({ $role }) { $p }
replay_picture-out_day = am Tag getötet
replay_picture-round = Tag

replay-title = { $game }: Replay
replay-secrets = Geheimnisse
replay-unveil = Geheimnisse zeigen
replay-days = Die Tage
replay-ending = 🏁 Das Ende
replay-story = Das Spiel, Zeile für Zeile
replay-more = Frühere Zeilen
replay-follow = Zur neuesten Zeile

## The story

replay-standing = 📊 Zum Schluss am verdächtigsten: { $suspects }
replay-share = { $player } { $p }
replay-count = { $phase }: der Endstand
replay-count_button = Stimmen
replay-weighs = zählt { $count }-fach
replay-lie = als Lüge markiert
replay-hint = 🔎 Hinweis für <b>{ $player }</b>: { $suspects }
replay-found = <b>{ $player }</b> erfährt: { $finding }
replay-told = Mitteilung an <b>{ $player }</b>: { $text }
replay-will = 📜 <b>{ $player }</b> schreibt ein Testament: { $text }
replay-seat_ending = <b>{ $player }</b> · { $notes }

## A claim, and the truth beside it

replay-claimed = Behauptet, { with_article } zu sein.
replay-reported = Berichtet: { $finding }
replay-verdict_true = Wahr
replay-verdict_false = Falsch
replay-verdict_right_side = Richtige Seite
replay-truly = { $player } ist { with_article }.
replay-was_told = { $player } hat das wirklich erfahren.
replay-not_told = { $player } hatte kein solches Ergebnis.

## The table, whose words must stay short, and the card of one seat

replay-table = Der Tisch
replay-agent = Agent
replay-claims = angeblich
replay-votes_for = wählt
replay-votes =
    { $count ->
        [one] { $count } Gegenstimme
       *[other] { $count } Gegenstimmen
    }
replay-voters = Gegenstimmen: { $players }
replay-legend = Balken: Verdacht. Strich: Zufall.
replay-pick = Wähle einen Platz für die Gründe.
replay-invitation = Wähle einen Platz und sieh, warum der Verdacht des Detektors stieg oder fiel.
replay-card = Warum dieser Platz verdächtig ist oder nicht
replay-most_suspected = Hauptverdacht
replay-role_card = Auf der Rollenkarte steht: „{ $text }“
replay-close = Schließen
replay-thin = Bisher gibt es kaum Indizien.
replay-above = Über dem Zufall
replay-below = Unter dem Zufall
replay-level = Wie der Zufall
replay-last_reading = Der letzte Wert vor dem Ausscheiden
replay-no_reason = Nichts Einzelnes sticht heraus.
replay-moves = Warum er stieg oder fiel
replay-no_moves = Er hat sich bisher kaum bewegt.
replay-rose = Gestiegen
replay-fell = Gefallen
replay-several = Über mehrere Nachrichten und Stimmen hinweg.

## The controls

replay-fold = Tisch zeigen
replay-scrub = Stelle im Spiel
replay-earlier = Vorige Phase
replay-back = Schritt zurück
replay-play = Abspielen
replay-pause = Pause
replay-forward = Schritt vor
replay-later = Nächste Phase
replay-speed = Tempo
replay-keys = Tasten: ← → Schritt, mit Umschalt Phase · Leertaste spielt ab · ↑ ↓ Platz wählen · Esc abwählen
