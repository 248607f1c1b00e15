### What the games' rules have to say. Every sentence keeps a $role in the nominative, so roles need no cases.

with_article =
    { $role_key ->
        [role-pirate] der { $role }
        [role-cupid] { $role }
        [role-vanilla] { $role }
       *[other]
            { $role_gender ->
                [feminine] eine { $role }
               *[other] ein { $role }
            }
    }
adjective_ending =
    { $role_gender ->
        [feminine] e
        [neuter] es
       *[other] er
    }

# What a theme renames. "Die Mafia" is singular and "die Werwölfe" plural, so the theme replaces each message
# of which they are the subject. -bystanders takes an n in the dative.
-mafia = Mafia
-to_mafia = zur Mafia
-mafia_kill = den Mord der Mafia
-guilty = Mafia
-not_guilty = nicht Mafia
-bystanders = Bürger
-a_detective =
    { $case ->
        [accusative] einen Detektiv
       *[nominative] ein Detektiv
    }
-mafia_mark = 🔪

game-mafia = Mafia
game-pirate = Pirat
theme-none = Mafia
theme-werewolf = Werwolf
game-numbered = { $game }, Spiel { $number }

pitch-mafia = Einige von euch gehören heimlich zur <b>Mafia</b>. Jede Nacht schaltet sie jemanden aus. Jeden Tag diskutieren alle und wählen dann eine Person raus. Die Bürger gewinnen, wenn die Mafia erledigt ist. Die Mafia gewinnt, sobald sie den halben Tisch stellt.
pitch-pirate = Ihr habt einen Schatz gefunden, doch unter euch versteckt sich ein <b>Pirat</b>. Diskutiert und stimmt dann geheim ab. Erwischt ihr ihn, teilen sich die Dorfbewohner die Münzen. Liegt ihr daneben, bekommt er alle.

setup_name-classic = Klassisch
setup_name-sleuth = Spürnase
setup_name-intrigue = Intrige
setup_name-mayhem = Gemetzel
setup_name-chaos = Chaos
setup_name-basic = Einfach
setup_name-informer = Spitzel

setup-classic = { setup_name-classic }: nur { -mafia } und { -bystanders }
setup-sleuth = { setup_name-sleuth }: { -a_detective }, an größeren Tischen auch ein { role-doctor }
setup-intrigue = { setup_name-intrigue }: Informationen und Rollen, die sie verfälschen
setup-mayhem = { setup_name-mayhem }: ein Rächer, an größeren Tischen auch ein Serienmörder
setup-chaos = { setup_name-chaos }: Jede Rolle kann im Spiel sein
setup-basic = { setup_name-basic }: Fangt den Piraten
setup-informer = { setup_name-informer }: Der Pirat muss auch einen bestimmten Dorfbewohner in Verruf bringen

setting-agents = Agenten füllen freie Plätze
setting-hints = Hinweise sind erlaubt
setting-no_hints = Keine Hinweise
setting-informer = Spitzel: Der Pirat braucht zur Flucht auch eine Stimme gegen einen bestimmten Dorfbewohner
setting-majority = Eine Mehrheit beendet den Tag sofort
setting-abstain = Stimmen für niemanden zählen und können gewinnen
setting-hide_roles = Rollen bleiben bis zum Ende geheim
setting-wills = Testamente werden verlesen
setting-tie_random = Bei Gleichstand entscheidet das Los
setting-tie_nobody = Bei Gleichstand scheidet niemand aus
setting-tie_revote = Bei Gleichstand gibt es eine Stichwahl
setting-opening_none = Zuerst Nacht, bei weniger als 7 Spielern zuerst Tag
setting-opening_day = Zuerst Tag
setting-opening_night = Zuerst Nacht

list_word = und

role-bystander = Bürger
    .gender = masculine
    .also = Bürgerin, Bürgerinnen, Zivilist, Zivilisten
role-detective = Detektiv
    .gender = masculine
    .also = Detektive, Detektivin, Kommissar, Kommissare, Polizist, Polizisten, Ermittler
role-doctor = Arzt
    .gender = masculine
    .also = Ärzte, Aerzte, Ärztin, Doktor, Doktoren
role-bodyguard = Leibwächter
    .gender = masculine
    .also = Leibwaechter, Leibwächterin, Leibwache
role-vigilante = Rächer
    .gender = masculine
    .also = Raecher, Rächerin, Vigilant, Vigilanten
role-tracker = Fährtenleser
    .gender = masculine
    .also = Fährtenleserin, Spurenleser, Verfolger
role-watcher = Beobachter
    .gender = masculine
    .also = Beobachterin, Späher
role-mason = Freimaurer
    .gender = masculine
    .also = Freimaurerin, Maurer
role-miller = Müller
    .gender = masculine
    .also = Mueller, Müllerin
role-mayor = Bürgermeister
    .gender = masculine
    .also = Buergermeister, Bürgermeisterin, Hauptmann
role-jailkeeper = Kerkermeister
    .gender = masculine
    .also = Kerkermeisterin, Gefängniswärter, Wärter
role-gunsmith = Waffenschmied
    .gender = masculine
    .also = Waffenschmiede, Waffenschmiedin, Büchsenmacher
role-role_cop = Rollenspion
    .gender = masculine
    .also = Rollenspione, Rollenspionin, Rollencop
role-neighbour = Nachbar
    .gender = masculine
    .also = Nachbarn, Nachbarin, Nachbarinnen
role-innocent_child = Unschuldslamm
    .gender = neuter
    .also = Unschuldslämmer, unschuldiges Kind, unschuldige Kinder, reine Seele
role-jack_of_all_trades = Alleskönner
    .gender = masculine
    .also = Alleskönnerin, Tausendsassa
role-town_roleblocker = Stadtblocker
    .gender = masculine
    .also = Stadt-Blocker, Stadt-Rollenblocker, Bürger-Rollenblocker
role-hunter = Jäger
    .gender = masculine
    .also = Jaeger, Jägerin
role-cupid = Amor
    .gender = masculine
    .also = Cupido
role-lover = Verliebter
    .gender = masculine
    .also = Verliebte, Liebender, Liebende
role-day_vigilante = Revolverheld
    .gender = masculine
    .also = Revolverhelden, Revolverheldin, Tagrächer
role-bus_driver = Busfahrer
    .gender = masculine
    .also = Busfahrerin
role-mafioso = Mafioso
    .gender = masculine
    .also = Mafiosi, Mafiosos, Mafiosa, Gangster
role-godfather = Pate
    .gender = masculine
    .also = Paten, Patin, Mafiaboss
role-roleblocker = Rollenblocker
    .gender = masculine
    .also = Rollenblockerin, Blockierer
role-framer = Fälscher
    .gender = masculine
    .also = Faelscher, Fälscherin, Verleumder
role-strongman = Schläger
    .gender = masculine
    .also = Schlaeger, Schlägerin, Kraftprotz
role-ninja = Ninja
    .gender = masculine
    .also = Ninjas
role-janitor = Tatortreiniger
    .gender = masculine
    .also = Tatortreinigerin, Hausmeister
role-mafia_role_cop = Mafia-Rollenspion
    .gender = masculine
    .also = Mafia-Rollenspione, Mafiaspion
role-mafia_neighbour = Mafia-Nachbar
    .gender = masculine
    .also = Mafia-Nachbarn, Mafianachbar
role-traitor = Verräter
    .gender = masculine
    .also = Verraeter, Verräterin
role-jester = Narr
    .gender = masculine
    .also = Narren, Närrin, Hofnarr
role-serial_killer = Serienmörder
    .gender = masculine
    .also = Serienmoerder, Serienmörderin, Serienkiller
role-survivor = Überlebender
    .gender = masculine
    .also = Überlebende, Überlebenskünstler
role-executioner = Henker
    .gender = masculine
    .also = Henkerin, Scharfrichter
role-witch = Hexe
    .gender = feminine
    .also = Hexen, Hexer
role-villager = Dorfbewohner
    .gender = masculine
role-pirate = Pirat
    .gender = masculine
role-vanilla = ohne Sonderrolle

modifier-macho = unschützbar{ adjective_ending } { $role }
    .gender = { $role_gender }
modifier-limited_bulletproof = { $count }-mal kugelsicher{ adjective_ending } { $role }
    .gender = { $role_gender }
modifier-bulletproof = kugelsicher{ adjective_ending } { $role }
    .gender = { $role_gender }
    .also = kugelsicher
modifier-odd_night = { $role } für ungerade Nächte
    .gender = { $role_gender }
    .also = ungerade Nächte
modifier-even_night = { $role } für gerade Nächte
    .gender = { $role_gender }
    .also = gerade Nächte
modifier-novice = unerfahren{ adjective_ending } { $role }
    .gender = { $role_gender }
modifier-shots = { $count }-mal aktiv{ adjective_ending } { $role }
    .gender = { $role_gender }
    .also = { $count }-Schuss

modifier_help-macho = <b>unschützbarer</b> …: kann weder gerettet noch bewacht werden.
modifier_help-limited_bulletproof = <b>1-mal kugelsicherer</b> …: übersteht die Angriffe einer Nacht.
modifier_help-bulletproof = <b>kugelsicherer</b> …: kann nachts nicht getötet werden.
modifier_help-odd_night = … <b>für ungerade Nächte</b>: handelt nur in Nacht 1, 3, 5 und so weiter.
modifier_help-even_night = … <b>für gerade Nächte</b>: handelt nur in Nacht 2, 4, 6 und so weiter.
modifier_help-novice = <b>unerfahrener</b> …: handelt in der ersten Nacht nicht.
modifier_help-shots = <b>2-mal aktiver</b> …: kann jede Fähigkeit nur zweimal einsetzen.

side-alone = 🃏 <b>Auf eigene Faust</b>
side-honest = 🏘️ <b>Auf der Seite der { -bystanders }</b>
side-deceiver = { -mafia_mark } <b>Auf der Seite der { -mafia }</b>

goal-bystanders = Finde die { -mafia } und wähle sie raus.
goal-mafia = Gib dich tagsüber als { role-bystander } aus. Ihr gewinnt, sobald die anderen euch weder überstimmen noch töten können.
goal-jester = Wirst du rausgewählt, gewinnst du, und das Spiel ist zu Ende.
goal-killer = Du spielst allein. Du gewinnst, wenn du zu den letzten beiden Lebenden gehörst.
goal-survivor = Du gewinnst, wenn du am Ende noch lebst, egal wer sonst gewinnt.
goal-executioner = Du gewinnst, wenn du erlebst, wie dein Ziel rausgewählt wird. Scheidet es anders aus, bekommst du ein neues.
goal-witch = Du gewinnst, wenn du am Ende noch lebst und die { -bystanders } verlieren.
goal-villagers = Finde den Piraten. Erst wird diskutiert, dann stimmen alle geheim ab.
goal-pirate = Gib dich als Dorfbewohner aus und lenke den Verdacht von dir ab.

team-mafia = Mafia
    .within = in der Mafia
    .members = Mitglieder der Mafia
team-masons = Freimaurer
    .within = bei den Freimaurern
team-neighbours = Nachbarn
    .within = in der Nachbarschaft

ability-aim = Du kannst jederzeit heimlich auf jemanden zielen. Wirst du getötet oder rausgewählt, stirbt diese Person mit dir.
ability-block = Nachts hinderst du eine Person daran, ihre Fähigkeit einzusetzen.
ability-clean = Nachts wählst du eine Person. Wird sie in dieser Nacht getötet, erfährst nur du ihre Rolle, und ihr Testament verschwindet.
ability-confirm = Alle erfahren zu Beginn deine Rolle.
ability-control = Nachts zwingst du eine Person, ihre Fähigkeit auf ein Ziel deiner Wahl anzuwenden.
ability-find_gun = Nachts erfährst du, ob eine Person eine Waffe hat. Bewaffnet sind fast die ganze Mafia, aber auch Detektive, Rollenspione, Rächer und Jäger.
ability-frame = Nachts lässt du eine Person für { -a_detective(case: "accusative") } wie { -guilty } aussehen.
ability-guard = Nachts bewachst du eine Person. Wird sie angegriffen, stirbst du an ihrer Stelle.
ability-investigate = Nachts erfährst du, ob eine Person wie { -guilty } aussieht.
ability-jail = Nachts sperrst du eine Person ein: Sie kann weder handeln noch getötet werden.
ability-kill = Nachts kannst du ein Opfer wählen.
ability-learn_role = Nachts erfährst du die Rolle einer Person, aber nicht ihre Seite.
ability-link = Nachts machst du zwei Personen zum Liebespaar. Stirbt die eine, stirbt auch die andere.
ability-love = Du bist Teil eines Liebespaars. Stirbt dein Schatz, stirbst auch du, und umgekehrt.
ability-protect = Nachts bewahrst du eine andere Person vor dem Tod.
ability-shoot = Tagsüber kannst du eine Person erschießen. Sie stirbt sofort, und niemand erfährt, wer es war.
ability-strong_kill = Du kannst { -mafia_kill } so ausführen, dass nichts ihn aufhält.
ability-swap = Nachts vertauschst du zwei Personen: Was der einen gilt, trifft die andere.
ability-track = Nachts folgst du einer Person und siehst, wen sie besucht.
ability-unseen_kill = Du kannst { -mafia_kill } so ausführen, dass kein Fährtenleser oder Beobachter ihn sieht.
ability-watch = Nachts beobachtest du eine Person und siehst, wer sie besucht.

limit-uses =
    { $ability } { $count ->
        [one] Einmal pro Spiel.
        [2] Zweimal pro Spiel.
       *[other] { $count }-mal pro Spiel.
    }
limit-odd_nights = { $ability } Nur in ungeraden Nächten.
limit-even_nights = { $ability } Nur in geraden Nächten.
limit-later_nights = { $ability } Nicht in der ersten Nacht.

trait-one_a_night = Pro Nacht kannst du nur eines davon tun.
trait-unknown_to_mafia = Du kennst die Mafia, aber sie kennt dich nicht und könnte dich töten.
trait-apart_from_mafia = Du und die { -mafia } kennt einander, aber ihr redet nicht miteinander.
trait-looks_guilty = Für { -a_detective(case: "accusative") } siehst du wie { -guilty } aus.
trait-looks_innocent = Für { -a_detective(case: "accusative") } siehst du unschuldig aus.
trait-armoured = Du kannst nachts nicht getötet werden.
trait-armour_uses =
    { $count ->
        [one] Du überstehst die Angriffe einer Nacht.
       *[other] Du überstehst die Angriffe von { $count } Nächten.
    }
trait-macho = Niemand kann dich retten oder bewachen.
trait-team = Du kennst die anderen { $team_members } und redest nachts mit ihnen.
trait-unconfirmed_team = Du redest nachts mit den anderen { $team }. Jeder von ihnen könnte { -guilty } sein.
trait-votes = Deine Stimme zählt heimlich { $votes }-fach.
trait-none = Keine besondere Fähigkeit.

action-vote = Abstimmen
action-aim = Zielen
action-armour = Rüstung
action-block = Blockieren
action-clean = Säubern
action-control = Kontrollieren
action-find_gun = Auf Waffen prüfen
action-frame = Belasten
action-guard = Bewachen
action-investigate = Überprüfen
action-jail = Einsperren
action-kill = Töten
action-learn_role = Rolle ausspähen
action-link = Verkuppeln
action-protect = Schützen
action-shoot = Erschießen
action-strong_kill = Unaufhaltsam töten
action-swap = Vertauschen
action-track = Verfolgen
action-unseen_kill = Ungesehen töten
action-watch = Beobachten

choose-vote = Wer bekommt deine Stimme?
choose-aim = Wen nimmst du mit, wenn du stirbst?
choose-block = Wen blockierst du heute Nacht?
choose-clean = Wessen Rolle vertuschst du, falls die Person heute Nacht stirbt?
choose-control_1 = Wen kontrollierst du heute Nacht?
choose-control_2 = Wen soll die Fähigkeit treffen?
choose-find_gun = Wen prüfst du heute Nacht auf Waffen?
choose-frame = Wen belastest du heute Nacht?
choose-guard = Wen bewachst du heute Nacht?
choose-investigate = Wen überprüfst du heute Nacht?
choose-jail = Wen sperrst du heute Nacht ein?
choose-kill = Wähle ein Opfer.
choose-learn_role = Wessen Rolle spähst du heute Nacht aus?
choose-link = Welche zwei werden ein Liebespaar?
choose-protect = Wen schützt du heute Nacht?
choose-shoot = Wen erschießt du? Es gibt kein Zurück.
choose-strong_kill = Wähle ein Opfer, das nichts retten kann.
choose-swap = Welche zwei vertauschst du heute Nacht?
choose-track = Wem folgst du heute Nacht?
choose-unseen_kill = Wähle ein Opfer, das du ungesehen tötest.
choose-watch = Wen beobachtest du heute Nacht?

chose-vote = 🗳️ <b>{ $player }</b> stimmt gegen <b>{ $target }</b>.
chose-nobody = <b>{ $player }</b> wählt niemanden.
chose-aim = 🏹 <b>{ $player }</b> zielt auf <b>{ $target }</b>.
chose-block = 🚫 <b>{ $player }</b> blockiert <b>{ $target }</b>.
chose-clean = 🧹 <b>{ $player }</b> will bei <b>{ $target }</b> die Spuren beseitigen.
chose-control = 🧙 <b>{ $player }</b> lenkt <b>{ $target }</b> auf <b>{ $others }</b>.
chose-find_gun = 🔧 <b>{ $player }</b> prüft <b>{ $target }</b> auf Waffen.
chose-frame = 🖼️ <b>{ $player }</b> belastet <b>{ $target }</b>.
chose-guard = 🛡️ <b>{ $player }</b> bewacht <b>{ $target }</b>.
chose-investigate = 🔍 <b>{ $player }</b> überprüft <b>{ $target }</b>.
chose-jail = 🔒 <b>{ $player }</b> sperrt <b>{ $target }</b> ein.
chose-kill = 🔪 <b>{ $player }</b> wählt <b>{ $target }</b> als Opfer.
chose-learn_role = 🔍 <b>{ $player }</b> späht die Rolle von <b>{ $target }</b> aus.
chose-link = 💘 <b>{ $player }</b> verkuppelt <b>{ $target }</b> und <b>{ $others }</b>.
chose-protect = 🩹 <b>{ $player }</b> schützt <b>{ $target }</b>.
chose-shoot = 🔫 <b>{ $player }</b> schießt auf <b>{ $target }</b>.
chose-strong_kill = 💪 <b>{ $player }</b> greift <b>{ $target }</b> unaufhaltsam an.
chose-swap = 🚌 <b>{ $player }</b> vertauscht <b>{ $target }</b> und <b>{ $others }</b>.
chose-track = 👣 <b>{ $player }</b> folgt <b>{ $target }</b>.
chose-unseen_kill = 🥷 <b>{ $player }</b> greift <b>{ $target }</b> ungesehen an.
chose-watch = 👀 <b>{ $player }</b> beobachtet <b>{ $target }</b>.

found-blocked = 🚫 Du wurdest blockiert und hast nichts über <b>{ $target }</b> erfahren.
found-guilty = 🔍 <b>{ $target }</b> sieht aus wie <b>{ -guilty }</b>.
found-innocent = 🔍 <b>{ $target }</b> sieht <b>nicht</b> aus wie { -guilty }.
found-gun = 🔧 <b>{ $target }</b> hat eine <b>Waffe</b>.
found-no_gun = 🔧 <b>{ $target }</b> hat <b>keine</b> Waffe.
found-learn_role = 🔍 Die Rolle von <b>{ $target }</b>: <b>{ $role }</b>.
found-clean = 🧹 Du hast die Rolle von <b>{ $target }</b> vertuscht: <b>{ $role }</b>.
found-track = 👣 <b>{ $target }</b> war bei <b>{ $seen_dative }</b> zu Besuch.
found-watch = 👀 <b>{ $target }</b> hatte Besuch von <b>{ $seen_dative }</b>.
found-link = 💘 Du und <b>{ $target }</b> seid jetzt ein Liebespaar. Stirbt dein Schatz, stirbst auch du, und umgekehrt.
found-love = 💘 Dein Schatz ist <b>{ $target }</b>.
found-pursue = 🎯 Dein Ziel ist <b>{ $target }</b>. Sorge dafür, dass diese Person rausgewählt wird.

used-left =
    { $action }: { $count ->
        [one] noch { $count } Einsatz.
       *[other] noch { $count } Einsätze.
    }
used-armour = 🦺 Du wurdest angegriffen und hast überlebt. Verbleibende Nächte mit Rüstung: { $count }.

cause-shoot = 🔫 <b>{ $player }</b> wurde erschossen.
cause-aim = 🏹 <b>{ $player }</b> wird vom sterbenden Jäger erschossen.
cause-link = 💔 <b>{ $player }</b> stirbt an gebrochenem Herzen.
cause-love = 💔 <b>{ $player }</b> stirbt an gebrochenem Herzen.

step-redirect = umlenken
step-block = blockieren
step-prepare = belasten und verkuppeln
step-protect = schützen
step-kill = töten
step-clean = säubern
step-learn = ermitteln

phase-night = 🌙 Nacht { $round }
phase-day = ☀️ Tag { $round }
phase-runoff = ⚖️ Tag { $round }, Stichwahl
phase-talk = 🗺️ Diskussion
phase-vote = 🗳️ Abstimmung

phase_name-night = Nacht
phase_name-day = Tag
phase_name-talk = Diskussion
phase_name-vote = Abstimmung

task-night = Es ist Nacht, und die Mafia sucht sich ein Opfer.
task-runoff = Gleichstand. Stimmt noch einmal ab, zur Wahl stehen: <b>{ $players }</b>. Bei erneutem Gleichstand bleiben alle verschont.
task-paused = ⏸️ <b>Pausiert.</b> Der Host kann das Spiel fortsetzen, sonst geht es { $when } weiter.
task-day = Wer ist { -guilty }? Diskutiert und stimmt ab. Bis zum Ende des Tages könnt ihr eure Stimme ändern.
task-talk = Wer ist der Pirat? Fragt euch gegenseitig aus. Danach wird geheim abgestimmt.
task-vote = Dorfbewohner, nennt den Piraten. Die Wahl ist geheim, und mehr als die Hälfte von euch muss sich einig sein.
task-vote_plurality = Nennt den Piraten. Die Wahl ist geheim, und wer die meisten Stimmen bekommt, wird angeklagt.

claim-role = 📣 <b>{ $player }</b> behauptet, <b>{ with_article }</b> zu sein.
claim-report = 📣 <b>{ $player }</b> berichtet: { $finding }
claim-withdrawn = 📣 <b>{ $player }</b> nimmt alle Behauptungen zurück.
claim-report_withdrawn = 📣 <b>{ $player }</b> nimmt den Bericht über <b>{ $target }</b> zurück.

result-guilty = sieht aus wie { -guilty }
result-innocent = sieht nicht aus wie { -guilty }
result-gun = hat eine Waffe
result-no_gun = hat keine Waffe
result-visited = war zu Besuch bei
result-visited_by = hatte Besuch von
result-role = ist { with_article }
