### What the games' rules have to say. A new role or ability needs its lines here, and nowhere else.

# For any message with a $role. A message that is given another as $x can also select on $x_key, which is
# that message's id, and on $x_initial, which is "vowel" or "other".
with_article =
    { $role_key ->
        [role-pirate] the { $role }
       *[other]
            { $role_initial ->
                [vowel] an { $role }
               *[other] a { $role }
            }
    }

# What a theme renames. -mafia is the whole side, and -guilty is one of them, as in "looks like mafia".
-mafia = mafia
-guilty = mafia
-bystanders = bystanders
-gun = gun
-mafia_mark = 🔪

game-mafia = Mafia
game-pirate = Pirate
theme-none = Mafia
theme-werewolf = Werewolf
game-numbered = { $game } game { $number }

pitch-mafia = A few of you are secretly <b>{ -mafia }</b>. Each night they eliminate someone. Each day everyone talks, then votes one player out. The { -bystanders } win when the { -mafia } are gone; the { -mafia } win once they are half the table.
pitch-pirate = You have found a treasure, but one of you is secretly a <b>pirate</b>. Talk, then vote in secret. Catch the pirate and the villagers share the coins; miss, and the pirate takes them all.

setup_name-classic = Classic
setup_name-sleuth = Sleuth
setup_name-intrigue = Intrigue
setup_name-mayhem = Mayhem
setup_name-chaos = Chaos
setup_name-basic = Basic
setup_name-informer = Informer

setup-classic = { setup_name-classic }: { -mafia } and { -bystanders } only
setup-sleuth = { setup_name-sleuth }: a { role-detective }, and a doctor at larger tables
setup-intrigue = { setup_name-intrigue }: information, and roles that falsify it
setup-mayhem = { setup_name-mayhem }: a vigilante, and a serial killer at larger tables
setup-chaos = { setup_name-chaos }: any role may be in play
setup-basic = { setup_name-basic }: catch the pirate
setup-informer = { setup_name-informer }: the pirate must also discredit one secret villager

setting-agents = Agents fill empty seats
setting-hints = Hints are allowed
setting-no_hints = No hints
setting-informer = Informer: an escaping pirate also needs a vote against one secret villager
setting-majority = A majority ends the day at once
setting-abstain = A vote for nobody counts, and can win
setting-hide_roles = Roles stay hidden until the end
setting-wills = Last wills are read out
setting-tie_random = A tie is settled at random
setting-tie_nobody = A tie puts nobody out
setting-tie_revote = A tie goes to a second vote
setting-opening_none = Night first, but day first under 7 players
setting-opening_day = Day first
setting-opening_night = Night first

# Between two roles that someone types in a list.
list_word = and

role-bystander = bystander
role-detective = detective
role-doctor = doctor
role-bodyguard = bodyguard
role-vigilante = vigilante
role-tracker = tracker
role-watcher = watcher
role-mason = mason
role-miller = miller
role-mayor = mayor
role-jailkeeper = jailkeeper
role-gunsmith = gunsmith
role-role_cop = role cop
role-neighbour = neighbour
role-innocent_child = innocent child
role-jack_of_all_trades = jack of all trades
role-town_roleblocker = town roleblocker
role-hunter = hunter
role-cupid = Cupid
role-lover = lover
role-day_vigilante = day vigilante
role-bus_driver = bus driver
role-mafioso = mafioso
role-godfather = godfather
role-roleblocker = roleblocker
role-framer = framer
role-strongman = strongman
role-ninja = ninja
role-janitor = janitor
role-mafia_role_cop = mafia role cop
role-mafia_neighbour = mafia neighbour
role-traitor = traitor
role-jester = jester
role-serial_killer = serial killer
role-survivor = survivor
role-executioner = executioner
role-witch = witch
role-villager = villager
role-pirate = pirate
role-vanilla = vanilla (no special role)

modifier-macho = macho { $role }
modifier-limited_bulletproof = { $count }-shot bulletproof { $role }
modifier-bulletproof = bulletproof { $role }
modifier-odd_night = odd-night { $role }
modifier-even_night = even-night { $role }
modifier-novice = novice { $role }
modifier-shots = { $count }-shot { $role }

modifier_help-macho = <b>macho</b>: cannot be saved or guarded.
modifier_help-limited_bulletproof = <b>1-shot bulletproof</b>: survives one night of attacks.
modifier_help-bulletproof = <b>bulletproof</b>: cannot be killed at night.
modifier_help-odd_night = <b>odd-night</b>: acts only on nights 1, 3, 5 and so on.
modifier_help-even_night = <b>even-night</b>: acts only on nights 2, 4, 6 and so on.
modifier_help-novice = <b>novice</b>: does not act on the first night.
modifier_help-shots = <b>2-shot</b>: can use each ability only twice.

side-alone = 🃏 <b>On their own</b>
side-honest = 🏘️ <b>With the { -bystanders }</b>
side-deceiver = { -mafia_mark } <b>With the { -mafia }</b>

goal-bystanders = Find the { -mafia } and vote them out.
goal-mafia = By day, pass as a { role-bystander }. You win once the others can neither outvote nor kill you.
goal-jester = You win, and the game ends, if you get yourself voted out.
goal-killer = You are on your own. You win by being one of the last two alive.
goal-survivor = You win by being alive at the end, whoever else wins.
goal-executioner = You win by living to see your target voted out. If they go out in another way, you get a new one.
goal-witch = You win by being alive at the end, if the { -bystanders } lose.
goal-villagers = Find the pirate. Talk first; then everyone votes in secret.
goal-pirate = Pass as a villager, and steer the vote away from yourself.

team-mafia = mafia
team-masons = masons
team-neighbours = neighbours

ability-aim = At any time, aim at a player in secret. If you are killed or voted out, they die too.
ability-block = At night, stop one player from using their ability.
ability-clean = At night, pick a player. If they are killed that night, only you learn their role, and their will is lost.
ability-confirm = Everyone is told your role at the start.
ability-control = At night, make one player use their ability on another of your choice.
ability-find_gun = At night, learn whether one player has a gun. Most mafia do, and so do detectives, role cops, vigilantes and hunters.
ability-frame = At night, make one player look like { -guilty } to a { role-detective }.
ability-guard = At night, guard one player. If they are attacked, you die in their place.
ability-investigate = At night, learn whether one player looks like { -guilty }.
ability-jail = At night, jail one player: they cannot act, and cannot be killed.
ability-kill = At night, you may choose a victim.
ability-learn_role = At night, learn one player's role, but not their side.
ability-link = At night, make two players lovers. If one dies, so does the other.
ability-love = You have a lover. If one of you dies, so does the other.
ability-protect = At night, save one other player from being killed.
ability-shoot = By day, shoot a player. They die at once, and nobody is told who did it.
ability-strong_kill = You can make the { team-mafia }'s kill so that nothing stops it.
ability-swap = At night, swap two players: whatever is aimed at either reaches the other.
ability-track = At night, follow one player and see whom they visit.
ability-unseen_kill = You can make the { team-mafia }'s kill so that no tracker or watcher sees it.
ability-watch = At night, watch one player and see who visits them.

limit-uses =
    { $ability } { $count ->
        [one] Once a game.
       *[other] { $count } times a game.
    }
limit-odd_nights = { $ability } Odd nights only.
limit-even_nights = { $ability } Even nights only.
limit-later_nights = { $ability } Not on the first night.

trait-one_a_night = You can do only one of these each night.
trait-unknown_to_mafia = You know the { -mafia }, but they do not know you, and may kill you.
trait-apart_from_mafia = You and the { -mafia } know each other, but you do not talk with them.
trait-looks_guilty = To a { role-detective } you look like { -guilty }.
trait-looks_innocent = To a { role-detective } you look innocent.
trait-armoured = You cannot be killed at night.
trait-armour_uses =
    { $count ->
        [one] You survive one night of attacks.
       *[other] You survive { $count } nights of attacks.
    }
trait-macho = Nobody can save or guard you.
trait-team = You know the rest of the { $team }, and talk with them at night.
trait-unconfirmed_team = You talk with the other { $team } at night. Any of them may be { -guilty }.
trait-votes = Your vote secretly counts as { $votes }.
trait-none = No special power.

action-vote = Vote
action-aim = Aim
action-armour = Armour
action-block = Block
action-clean = Clean
action-control = Control
action-find_gun = Check for a { -gun }
action-frame = Frame
action-guard = Guard
action-investigate = Investigate
action-jail = Jail
action-kill = Kill
action-learn_role = Learn a role
action-link = Make lovers
action-protect = Protect
action-shoot = Shoot
action-strong_kill = Unstoppable kill
action-swap = Swap
action-track = Follow
action-unseen_kill = Unseen kill
action-watch = Watch

choose-vote = Who gets your vote?
choose-aim = Whom do you take with you if you die?
choose-block = Whom do you block tonight?
choose-clean = Whose role do you hide if they are killed tonight?
choose-control_1 = Whom do you control tonight?
choose-control_2 = On whom do they use their ability?
choose-find_gun = Whom do you check for a { -gun } tonight?
choose-frame = Whom do you frame tonight?
choose-guard = Whom do you guard tonight?
choose-investigate = Whom do you investigate tonight?
choose-jail = Whom do you jail tonight?
choose-kill = Choose a victim.
choose-learn_role = Whose role do you learn tonight?
choose-link = Which two players become lovers?
choose-protect = Whom do you protect tonight?
choose-shoot = Whom do you shoot? It cannot be undone.
choose-strong_kill = Choose a victim whom nothing can save.
choose-swap = Which two players do you swap tonight?
choose-track = Whom do you follow tonight?
choose-unseen_kill = Choose a victim, to kill unseen.
choose-watch = Whom do you watch tonight?

chose-vote = 🗳️ <b>{ $player }</b> votes for <b>{ $target }</b>.
chose-nobody = <b>{ $player }</b> chooses nobody.
chose-aim = 🏹 <b>{ $player }</b> aims at <b>{ $target }</b>.
chose-block = 🚫 <b>{ $player }</b> blocks <b>{ $target }</b>.
chose-clean = 🧹 <b>{ $player }</b> will clean up after <b>{ $target }</b>.
chose-control = 🧙 <b>{ $player }</b> turns <b>{ $target }</b> on <b>{ $others }</b>.
chose-find_gun = 🔧 <b>{ $player }</b> checks <b>{ $target }</b> for a { -gun }.
chose-frame = 🖼️ <b>{ $player }</b> frames <b>{ $target }</b>.
chose-guard = 🛡️ <b>{ $player }</b> guards <b>{ $target }</b>.
chose-investigate = 🔍 <b>{ $player }</b> investigates <b>{ $target }</b>.
chose-jail = 🔒 <b>{ $player }</b> jails <b>{ $target }</b>.
chose-kill = 🔪 <b>{ $player }</b> chooses <b>{ $target }</b>.
chose-learn_role = 🔍 <b>{ $player }</b> looks into the role of <b>{ $target }</b>.
chose-link = 💘 <b>{ $player }</b> makes lovers of <b>{ $target }</b> and <b>{ $others }</b>.
chose-protect = 🩹 <b>{ $player }</b> protects <b>{ $target }</b>.
chose-shoot = 🔫 <b>{ $player }</b> shoots <b>{ $target }</b>.
chose-strong_kill = 💪 <b>{ $player }</b> chooses <b>{ $target }</b>, unstoppably.
chose-swap = 🚌 <b>{ $player }</b> swaps <b>{ $target }</b> and <b>{ $others }</b>.
chose-track = 👣 <b>{ $player }</b> follows <b>{ $target }</b>.
chose-unseen_kill = 🥷 <b>{ $player }</b> chooses <b>{ $target }</b>, unseen.
chose-watch = 👀 <b>{ $player }</b> watches <b>{ $target }</b>.

found-blocked = 🚫 Someone blocked you, so you learnt nothing about <b>{ $target }</b>.
found-guilty = 🔍 <b>{ $target }</b> looks like <b>{ -guilty }</b>.
found-innocent = 🔍 <b>{ $target }</b> does <b>not</b> look like { -guilty }.
found-gun = 🔧 <b>{ $target }</b> has a <b>{ -gun }</b>.
found-no_gun = 🔧 <b>{ $target }</b> has <b>no</b> { -gun }.
found-learn_role = 🔍 The role of <b>{ $target }</b>: <b>{ $role }</b>.
found-clean = 🧹 You hid the role of <b>{ $target }</b>: <b>{ $role }</b>.
found-track = 👣 <b>{ $target }</b> visited <b>{ $seen }</b>.
found-watch = 👀 <b>{ $target }</b> was visited by <b>{ $seen }</b>.
found-link = 💘 You and <b>{ $target }</b> are now lovers. If one of you dies, so does the other.
found-love = 💘 Your lover is <b>{ $target }</b>.
found-pursue = 🎯 Your target is <b>{ $target }</b>. Get them voted out.

used-left =
    { $action }: { $count ->
        [one] { $count } use left.
       *[other] { $count } uses left.
    }
used-armour = 🦺 You were attacked, and survived. Nights of armour left: { $count }.

cause-shoot = 🔫 <b>{ $player }</b> has been shot.
cause-aim = 🏹 <b>{ $player }</b> is shot by the dying hunter.
cause-link = 💔 <b>{ $player }</b> dies with their lover.
cause-love = 💔 <b>{ $player }</b> dies with their lover.

step-redirect = redirect
step-block = block
step-prepare = frame and link
step-protect = protect
step-kill = kill
step-clean = clean
step-learn = learn

phase-night = 🌙 Night { $round }
phase-day = ☀️ Day { $round }
phase-runoff = ⚖️ Day { $round }, second vote
phase-talk = 🗺️ Talk
phase-vote = 🗳️ The vote

phase_name-night = night
phase_name-day = day
phase_name-talk = talk
phase_name-vote = vote

task-night = Night has fallen, and the { -mafia } are choosing a victim.
task-runoff = The vote was tied. Vote again, between <b>{ $players }</b>. A second tie spares them all.
task-paused = ⏸️ <b>Paused.</b> The host can resume it; otherwise it goes on { $when }.
task-day = Who is { -guilty }? Talk, then vote. You can change your vote until the day ends.
task-talk = Who is the pirate? Question each other. The secret vote comes next.
task-vote = Villagers, name the pirate. Votes stay secret, and it takes more than half of you.
task-vote_plurality = Name the pirate. Votes stay secret, and whoever gets most is accused.

claim-role = 📣 <b>{ $player }</b> claims to be <b>{ with_article }</b>.
claim-report = 📣 <b>{ $player }</b> reports: { $finding }
claim-withdrawn = 📣 <b>{ $player }</b> withdraws all that they have claimed.
claim-report_withdrawn = 📣 <b>{ $player }</b> withdraws what they reported about <b>{ $target }</b>.

result-guilty = looks like { -guilty }
result-innocent = does not look like { -guilty }
result-gun = has a { -gun }
result-no_gun = has no { -gun }
result-visited = visited
result-visited_by = was visited by
result-role = is { with_article }
