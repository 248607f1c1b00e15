### The ending's picture, whose lines are drawn and so must stay short, and the replay page.

replay_picture-title = How suspicion moved
replay_picture-scale = The detector's reading, 0 to { $top }. A vote has its voter's colour.
replay_picture-day = Day { $round }
replay_picture-talk = Talk
replay_picture-vote = Vote
replay_picture-last = Last
replay_picture-chance = chance
replay_picture-ballot = votes against
replay_picture-out_vote = voted out
replay_picture-out_night = killed
replay_picture-out_left = left
replay_picture-out_accused = accused
replay_picture-alt = A chart of how suspicion of each player moved. { $ending }. Most suspected at the end: { $suspects }.
replay_picture-alt_player = { $player } ({ $role }) { $p }
replay_picture-out_day = killed by day
replay_picture-round = Day

replay-title = { $game } replay
replay-secrets = Secrets
replay-unveil = Show the secrets
replay-days = The days
replay-ending = 🏁 The end
replay-story = The game, line by line
replay-more = Earlier lines
replay-follow = Back to the latest line

## The story

replay-standing = 📊 Most suspected at the close: { $suspects }
replay-share = { $player } { $p }
replay-count = { $phase }: the final count
# A word, on the button that leads to it.
replay-count_button = Votes
replay-weighs = counts as { $count }
replay-lie = marked as a lie
replay-hint = 🔎 Hint for <b>{ $player }</b>: { $suspects }
replay-found = <b>{ $player }</b> learns: { $finding }
replay-told = <b>{ $player }</b> is told: { $text }
replay-will = 📜 <b>{ $player }</b> writes a last will: { $text }
replay-seat_ending = <b>{ $player }</b> · { $notes }

## A claim, and the truth beside it

replay-claimed = Claims to be { with_article }.
replay-reported = Reports: { $finding }
replay-verdict_true = True
replay-verdict_false = False
replay-verdict_right_side = Right side
replay-truly = { $player } is { with_article }.
replay-was_told = { $player } was told so.
replay-not_told = { $player } had no such result.

## The table, whose words must stay short, and the card of one seat

replay-table = The table
replay-agent = agent
replay-claims = claims
replay-votes_for = votes for
replay-votes =
    { $count ->
        [one] { $count } vote against
       *[other] { $count } votes against
    }
replay-voters = Votes against: { $players }
replay-legend = Bar: suspicion. Tick: chance.
replay-pick = Pick a seat to see why.
replay-invitation = Pick a seat to see why the detector's suspicion rose or fell.
replay-card = Why this seat is suspected, or not
replay-most_suspected = Top suspect
replay-role_card = Their card says: “{ $text }”
replay-close = Close
replay-thin = The evidence is thin so far.
replay-above = Above chance
replay-below = Below chance
replay-level = At chance
replay-last_reading = The last reading before they went out
replay-no_reason = No one thing that they did stands out.
replay-moves = Why it rose or fell
replay-no_moves = It has hardly moved so far.
replay-rose = Rose
replay-fell = Fell
replay-several = Over several lines and votes.

## The controls

replay-fold = Show the table
replay-scrub = Place in the game
replay-earlier = Previous phase
replay-back = Step back
replay-play = Play
replay-pause = Pause
replay-forward = Step forward
replay-later = Next phase
replay-speed = Speed
replay-keys = Keys: ← → step, with Shift by phase · Space plays · ↑ ↓ pick a seat · Esc lets go
