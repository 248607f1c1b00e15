### The lies of a finished game.

recap-title = 📋 Ложь в игре { $game }
recap-none = Пока никто не отметил свои реплики. Игроки могут сделать это кнопкой <b>Отметить ложь</b>.
recap-marked = Игроков, отметивших свои реплики: { $markers }. Признаний во лжи: { $lies }.
recap-lie = 🤥 <b>{ $player }:</b> { $text }

recap-claims = <b>📣 Заявления и правда</b>
recap-claimant = <b>{ $player }</b> — { $role }.
recap-claimed = Заявленная роль: { $role }.
recap-reported = Заявлено: { $finding } На деле { $target } — { $role }.
recap-quoted = { $claim } «{ $text }»
recap-verdict_true = ✅ { $claim }
recap-verdict_false = ❌ { $claim }
# They claimed a plain role, and held another on the same side.
recap-verdict_right_side = 🔸 { $claim }
