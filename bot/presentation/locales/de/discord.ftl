### What only the Discord bot says.

live-ends = Endet { $when }.
live-speak_open = Redet hier im Kanal.
live-speak_masked = Redet über <b>Reden</b>, /say oder per DM an mich. Was ihr hier schreibt, gehört nicht zum Spiel.
live-night = Deine Rolle steht in deinen DMs und unter <b>Meine Rolle</b>.
live-alive = <b>Am Leben ({ $count }):</b> { $players }
live-votes = 🗳️ <b>{ $player } { $count }</b> · { $voters }
live-out = <b>Ausgeschieden:</b> { $players }
live-was = { $player } ({ $role })
live-host = { $footer } · Host: { $player }
live-footer = Spiel { $game } · { $deceivers }

button-hints = Hinweise an/aus
button-role = Meine Rolle
button-hint = Hinweis
button-speak = Reden
button-whisper = Dem Team zuflüstern
button-answer = Antworten ({ $player })
button-ready = Bereit
button-alerts = Erinnerungen an/aus
button-skip = Vorspulen
button-skip_end = Zur Auflösung
button-guess = Agenten erraten
button-export = Replay
button-lies = Lügen markieren
button-recap = Rückblick
button-more = Mehr Nachrichten
button-none = Keine
button-will = Testament
button-erase = Meine Daten löschen

reply-dms_closed = ⚠️ Ich kann dir keine DMs schicken. So erlaubst du es: Tippe auf den Namen des Servers, dann auf <b>Privatsphäreeinstellungen</b> und <b>Direktnachrichten</b>.
reply-dms_limited = ⚠️ Discord hat die DMs dieses Bots eingeschränkt (Code { $code }). An deinen Einstellungen liegt es nicht.
reply-dms_refused = ⚠️ Discord hat meine DM an dich abgelehnt (Code { $code }). An deinen Einstellungen liegt es nicht.
reply-without_dms = Du kannst auch ohne spielen: Der Button <b>Meine Rolle</b> zeigt alles, was in den DMs stünde.
reply-which = Das passt auf mehrere Personen.
reply-left = Du bist ausgestiegen.
reply-begun = Das Spiel läuft.
reply-hints_on = Hinweise sind <b>an</b>. Du bekommst jeden Tag einen, nur für dich sichtbar hier oder sonst per DM, und er bleibt aktuell.
reply-hints_off = Hinweise sind <b>aus</b>.
reply-voted = Du hast <b>{ $target }</b> gewählt. Bis die Zeit um ist, kannst du das ändern.
reply-withdrawn = Du hast niemanden gewählt. Bis die Zeit um ist, kannst du das ändern.
reply-ready = Du bist <b>bereit</b>. Sobald es alle Lebenden sind, endet diese Phase früher. Niemand erfährt, wer bereit ist. Drück noch einmal, um es zurückzunehmen.
reply-unready = Du bist <b>nicht mehr bereit</b>.
reply-unchosen = ⚠️ Du hast deine Wahl noch nicht getroffen.
reply-said = Gesagt.
reply-whispered = Geflüstert.
reply-stopped = Beendet.
reply-said_to_the_dead = An die anderen Ausgeschiedenen gesendet.
reply-will = Dein Testament ist geschrieben. Es wird verlesen, wenn du ausscheidest.
reply-skipped = Ich spule vor.
reply-guessed = Dein Tipp ist abgegeben.
reply-marked =
    Gespeichert. Du hast { $count ->
        [one] eine Nachricht als Lüge
       *[other] { $count } Nachrichten als Lügen
    } markiert.
reply-export = Spiel { $game }, mit allen Geheimnissen.
reply-done = Erledigt.
reply-unmasked = <b>{ $player }</b> ist { $name }.
reply-a_person = { $name } (<@{ $user }>)
reply-an_agent = ein Agent
reply-press_again = Ich war zu langsam, um das Formular zu öffnen. Bitte drück noch einmal auf den Button.
reply-failed = Etwas ist schiefgegangen, vielleicht hat das nicht gezählt. Bitte versuch es noch einmal.
reply-not_shown = Discord wollte meine Antwort nicht anzeigen (Code { $code }). Den Grund sieht der Betreiber dieses Bots.
reply-not_saved = Ich konnte das nicht speichern, deshalb hat es nicht gezählt. Bitte versuch es noch einmal.
reply-cancelled = Abgebrochen. Es ist nichts passiert.
reply-instant = Erledigt. { $action }: <b>{ $target }</b>.

dm-signature = -# { $game } in { $channel }
dm-choose_again = Jemand ist ausgeschieden, also <b>wähle neu</b>.
dm-locked = Ich kann gerade nicht in { $channel } schreiben, deshalb steht die Uhr. Das Spiel geht weiter, sobald ich es wieder kann.
dm-out = Du bist aus dem Spiel in { $channel } ausgeschieden. Bitte bleib dort still. Was du hier schreibst, geht an die anderen Ausgeschiedenen.
dm-out_watched = Du bist aus dem Spiel in { $channel } ausgeschieden. Bitte bleib dort still. Was du hier schreibst, geht an die anderen Ausgeschiedenen und an alle, die erzählen oder zuschauen.
dm-replaced = Dein Platz in { $channel } wurde neu vergeben. Du kannst jetzt einem anderen Spiel beitreten.
dm-abandoned = Das Spiel in { $channel } wurde abgebrochen, weil ich dort nicht mehr schreiben kann. Du kannst jetzt einem anderen beitreten.
dm-prompt = { $phase }. { $task } Die Phase endet { $when }.
dm-team = Was du jetzt hier schreibst, geht an <b>{ $players }</b>.

alert-on = Erinnerungen sind <b>an</b>. Ich schicke dir eine DM, wenn eine Phase beginnt und kurz bevor sie endet.
alert-off = Erinnerungen sind <b>aus</b>.
alert-phase = 🔔 <b>{ $phase }</b> hat in { $channel } begonnen und endet { $when }.
alert-near = ⏳ <b>{ $phase }</b> in { $channel } endet { $when }.
alert-near_unchosen = ⏳ <b>{ $phase }</b> in { $channel } endet { $when }, und <b>du hast deine Wahl noch nicht getroffen</b>.

help-roles = Die Rollen
help-role = <b>{ $role }</b>: { $text }
help-night_order = Eine Nacht wird in dieser Reihenfolge ausgewertet: { $steps }.
help-mafia =
    <b>So spielt man { game-mafia }</b>
    { $pitch }

    <b>1.</b> /mafia start öffnet eine Lobby. Deine Freunde drücken auf <b>Mitspielen</b>, dann drückst du auf <b>Starten</b>. Allein? KI-Agenten füllen den Tisch.
    <b>2.</b> Deine Rolle kommt per DM und steht auch unter <b>Meine Rolle</b>.
    <b>3.</b> Tagsüber wird diskutiert. Stimm über das Menü ab oder schreib „wähle“ und einen Namen. Wer die meisten Stimmen hat, scheidet aus, und die Rolle wird aufgedeckt.
    <b>4.</b> Wer { -to_mafia } gehört, wählt nachts per DM ein Opfer.

    Mit /mafia hints (an) bekommst du eine Liste der Verdächtigen. Mit /mafia ask stellst du jemandem eine Frage. /mafia export gibt dir ein beendetes Spiel.
help-pirate =
    <b>So spielt man Pirat</b>
    { $pitch }

    <b>1.</b> /pirate start öffnet eine Lobby. Deine Freunde drücken auf <b>Mitspielen</b>, dann drückst du auf <b>Starten</b>. Allein? KI-Agenten füllen den Tisch.
    <b>2.</b> Deine Rolle kommt per DM und steht auch unter <b>Meine Rolle</b>.
    <b>3.</b> Diskutiere mit: Schreib selbst oder wähle einen fertigen Satz aus dem Menü.
    <b>4.</b> Stimm über das Menü ab. Zu viert braucht es zwei der drei Dorfbewohner, sonst entscheiden die meisten Stimmen.

    Mit /pirate hints (an) bekommst du eine Liste der Verdächtigen. Mit /pirate ask stellst du jemandem eine Frage. /pirate export gibt dir ein beendetes Spiel.
help-roles_hint = Schlag eine mit /mafia roles role:NAME nach.
help-modifiers = 🔧 <b>Zusätze</b>, die in einem Setup bei der Rolle stehen
help-in_play = 🎭 <b>Hier im Spiel</b>
help-other_names = Heißt auch: { $names }.
help-see_also = Siehe auch: { $roles }.

claims-title = <b>📣 Behauptungen</b>, die gelogen sein können
claims-role = <b>{ $player }</b> ist angeblich { $role }
claims-no_role = <b>{ $player }</b>
claims-was = { $claim } und war tatsächlich { with_article }
claims-quote = { $claim } · „{ $text }“
claims-report = ↳ { $finding }
claims-correct = Falsch verstanden? Nimm eine Behauptung zurück …
claims-withdraw_all = Alle meine Behauptungen zurücknehmen
claims-withdraw_report = Meinen Bericht über { $target } zurücknehmen
claims-made = Der Tisch weiß Bescheid.
claims-withdrawn = Zurückgenommen, und der Tisch weiß Bescheid. Mit /mafia claim behauptest du etwas Neues.
