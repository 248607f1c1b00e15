### What the games' rules have to say.
### A player's name has no gender and is never declined. It is the subject of a verb in the present tense,
### or follows a dash, a colon or a form of "игрок". Roles stay in the nominative.

# What a theme renames. -mafia is the whole side, and -guilty is one of them.
-mafia =
    { $case ->
        [genitive] мафии
        [accusative] мафию
        [instrumental] мафией
       *[nominative] мафия
    }
-guilty = мафия
-bystanders =
    { $case ->
        [genitive] мирных жителей
       *[nominative] мирные жители
    }
-mafia_mark = 🔪

game-mafia = Мафия
game-pirate = Пират
theme-none = Мафия
theme-werewolf = Оборотни
game-numbered = { $game }, игра { $number }

pitch-mafia = Среди вас скрывается <b>мафия</b>. Каждую ночь она кого-то убивает. Каждый день все обсуждают, кто виноват, и голосованием выгоняют одного игрока. Мирные жители побеждают, когда мафии не осталось, а мафия — когда занимает половину стола.
pitch-pirate = Вы нашли клад, но среди вас скрывается <b>пират</b>. Сначала обсуждение, потом тайное голосование. Поймаете пирата — селяне поделят монеты, промахнётесь — он заберёт всё.

setup_name-classic = Классика
setup_name-sleuth = Расследование
setup_name-intrigue = Интрига
setup_name-mayhem = Бойня
setup_name-chaos = Хаос
setup_name-basic = Обычный
setup_name-informer = Доносчик

setup-classic = { setup_name-classic }: только { -mafia } и { -bystanders }
setup-sleuth = { setup_name-sleuth }: { role-detective }, а за большим столом ещё и доктор
setup-intrigue = { setup_name-intrigue }: проверки и роли, которые их путают
setup-mayhem = { setup_name-mayhem }: мститель, а за большим столом ещё и маньяк
setup-chaos = { setup_name-chaos }: в игре может быть любая роль
setup-basic = { setup_name-basic }: поймайте пирата
setup-informer = { setup_name-informer }: пирату нужно ещё и очернить одного из селян

setting-agents = Свободные места занимают ИИ-агенты
setting-hints = Подсказки разрешены
setting-no_hints = Без подсказок
setting-informer = Доносчик: чтобы уйти, пирату нужен ещё и голос против тайно выбранного селянина
setting-majority = Большинство голосов сразу завершает день
setting-abstain = Голос «никто» учитывается и может победить
setting-hide_roles = Роли не раскрываются до конца игры
setting-wills = Завещания зачитываются
setting-tie_random = При ничьей решает жребий
setting-tie_nobody = При ничьей никто не выбывает
setting-tie_revote = При ничьей — переголосование
setting-opening_none = Сначала ночь, а если игроков меньше 7 — день
setting-opening_day = Сначала день
setting-opening_night = Сначала ночь

# Between two roles that someone types in a list.
list_word = и

## Roles. `.plural` holds the forms that people type after a number, as in "2 доктора".

role-bystander = мирный житель
    .also = мирный, мирная, мирная жительница, горожанин
    .plural = мирные, мирных, мирные жители, мирных жителя, мирных жителей, горожане, горожанина, горожан
role-detective = комиссар
    .also = шериф, детектив, коп, ком
    .plural = комиссары, комиссара, комиссаров, шерифы, шерифа, шерифов, детективы, детектива, детективов, копа
role-doctor = доктор
    .also = врач, док, лекарь
    .plural = доктора, докторов, врачи, врача, врачей
role-bodyguard = телохранитель
    .also = охранник
    .plural = телохранители, телохранителя, телохранителей
role-vigilante = мститель
    .also = вигилант, линчеватель
    .plural = мстители, мстителя, мстителей
role-tracker = следопыт
    .also = трекер
    .plural = следопыты, следопыта, следопытов
role-watcher = наблюдатель
    .also = дозорный, бомж
    .plural = наблюдатели, наблюдателя, наблюдателей
role-mason = масон
    .plural = масоны, масона, масонов
role-miller = мельник
    .also = миллер
    .plural = мельники, мельника, мельников
role-mayor = мэр
    .plural = мэры, мэра, мэров
role-jailkeeper = тюремщик
    .also = надзиратель
    .plural = тюремщики, тюремщика, тюремщиков
role-gunsmith = оружейник
    .plural = оружейники, оружейника, оружейников
role-role_cop = разведчик
    .also = шпион
    .plural = разведчики, разведчика, разведчиков
role-neighbour = сосед
    .also = соседка
    .plural = соседи, соседа, соседей
role-innocent_child = невинное дитя
    .also = дитя, ребёнок
    .plural = невинные дети, невинных детей, ребёнка, детей
role-jack_of_all_trades = мастер на все руки
    .also = мастер, универсал
    .plural = мастера на все руки, мастеров на все руки, мастера, мастеров
role-town_roleblocker = мирная любовница
    .also = мирная путана, красотка, мирный блокировщик
    .plural = мирные любовницы, мирных любовницы, мирных любовниц
role-hunter = охотник
    .plural = охотники, охотника, охотников
role-cupid = купидон
    .also = амур
    .plural = купидоны, купидона, купидонов
role-lover = влюблённый
    .also = влюблённая
    .plural = влюблённые, влюблённых
role-day_vigilante = снайпер
    .also = дневной мститель
    .plural = снайперы, снайпера, снайперов
role-bus_driver = водитель
    .also = водитель автобуса, шофёр
    .plural = водители, водителя, водителей
role-mafioso = мафиози
    .also = мафия, маф, мафиозо, бандит
    .plural = мафии, мафий, мафы, мафа, мафов, бандиты, бандита, бандитов
role-godfather = дон
    .also = дон мафии, крёстный отец
    .plural = доны, дона, донов
role-roleblocker = любовница
    .also = любовница мафии, путана, блокировщик
    .plural = любовницы, любовниц
role-framer = фальсификатор
    .also = клеветник, подставщик
    .plural = фальсификаторы, фальсификатора, фальсификаторов
role-strongman = громила
    .also = силач
    .plural = громилы, громил
role-ninja = ниндзя
role-janitor = чистильщик
    .also = уборщик
    .plural = чистильщики, чистильщика, чистильщиков
role-mafia_role_cop = разведчик мафии
    .also = консильери, шпион мафии
    .plural = разведчики мафии, разведчика мафии, разведчиков мафии
role-mafia_neighbour = сосед-мафиози
    .plural = соседи-мафиози, соседа-мафиози, соседей-мафиози
role-traitor = предатель
    .plural = предатели, предателя, предателей
role-jester = шут
    .also = самоубийца
    .plural = шуты, шута, шутов
role-serial_killer = маньяк
    .also = серийный убийца
    .plural = маньяки, маньяка, маньяков
role-survivor = выживший
    .also = выживальщик
    .plural = выжившие, выживших
role-executioner = палач
    .plural = палачи, палача, палачей
role-witch = ведьма
    .plural = ведьмы, ведьм
role-villager = селянин
role-pirate = пират
role-vanilla = без особой роли

## Modifiers follow the role, so they need not agree with it.

modifier-macho = { $role }-мачо
modifier-limited_bulletproof =
    { $role } в броне на { $count } { $count ->
        [one] ночь
        [few] ночи
       *[many] ночей
    }
modifier-bulletproof = { $role } в броне
modifier-odd_night = { $role } по нечётным ночам
modifier-even_night = { $role } по чётным ночам
modifier-novice = { $role }-новичок
modifier-shots =
    { $role } на { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }

modifier_help-macho = <b>мачо</b>: его нельзя ни вылечить, ни защитить.
modifier_help-limited_bulletproof = <b>в броне на 1 ночь</b>: переживает одну ночь покушений.
modifier_help-bulletproof = <b>в броне</b>: его нельзя убить ночью.
modifier_help-odd_night = <b>по нечётным ночам</b>: ходит только в ночи 1, 3, 5 и так далее.
modifier_help-even_night = <b>по чётным ночам</b>: ходит только в ночи 2, 4, 6 и так далее.
modifier_help-novice = <b>новичок</b>: не ходит в первую ночь.
modifier_help-shots = <b>на 2 хода</b>: применяет каждую способность только дважды.

side-alone = 🃏 <b>Сами за себя</b>
side-honest = 🏘️ <b>На стороне { -bystanders(case: "genitive") }</b>
side-deceiver = { -mafia_mark } <b>На стороне { -mafia(case: "genitive") }</b>

goal-bystanders = Вычислите { -mafia(case: "accusative") } и выгоните голосованием.
goal-mafia = Днём выдавайте себя за одного из { -bystanders(case: "genitive") }. Вы победите, когда остальные не смогут ни выгнать, ни убить вас.
goal-jester = Добейтесь, чтобы вас выгнали голосованием: тогда игра закончится вашей победой.
goal-killer = Вы играете в одиночку. Чтобы победить, останьтесь в числе двух последних живых.
goal-survivor = Доживите до конца игры — и вы победите, кто бы ни выиграл ещё.
goal-executioner = Вы победите, если при вашей жизни вашу цель выгонят голосованием. Если она выбудет иначе, вы получите новую.
goal-witch = Вы победите, если доживёте до конца, а { -bystanders } проиграют.
goal-villagers = Вычислите пирата. Сначала обсуждение, потом тайное голосование.
goal-pirate = Выдавайте себя за селянина и отводите от себя голоса.

team-mafia = мафия
    .genitive = членов мафии
team-masons = масоны
    .genitive = масонов
team-neighbours = соседи
    .genitive = соседей

ability-aim = В любой момент вы можете тайно взять игрока на прицел. Если вас убьют или выгонят, он тоже погибнет.
ability-block = Ночью вы мешаете одному игроку применить способность.
ability-clean = Ночью вы выбираете игрока. Если в эту ночь его убьют, его роль узнаете только вы, а завещание пропадёт.
ability-confirm = Вашу роль объявляют всем в начале игры.
ability-control = Ночью вы заставляете одного игрока применить способность к тому, кого выберете вы.
ability-find_gun = Ночью вы узнаёте, есть ли у игрока оружие. Оно есть почти у всей мафии, а также у комиссаров, разведчиков, мстителей и охотников.
ability-frame = Ночью вы подставляете одного игрока: { role-detective } увидит, что это { -guilty }.
ability-guard = Ночью вы охраняете одного игрока. Если на него нападут, вы погибнете вместо него.
ability-investigate = Ночью вы проверяете одного игрока и узнаёте, выглядит ли он как { -guilty }.
ability-jail = Ночью вы сажаете одного игрока под замок: он пропускает ход, но и убить его нельзя.
ability-kill = Ночью вы можете выбрать жертву.
ability-learn_role = Ночью вы узнаёте роль одного игрока, но не его сторону.
ability-link = Ночью вы влюбляете двух игроков друг в друга. Погибнет один — погибнет и второй.
ability-love = У вас есть вторая половинка. Погибнет один из вас — погибнет и второй.
ability-protect = Ночью вы лечите одного игрока, кроме себя, и спасаете его от гибели.
ability-shoot = Днём вы можете застрелить игрока. Он погибнет сразу, и никто не узнает, кто стрелял.
ability-strong_kill = Вы можете убить жертву { -mafia(case: "genitive") } так, что её ничто не спасёт.
ability-swap = Ночью вы меняете двух игроков местами: всё, что направлено на одного, достаётся другому.
ability-track = Ночью вы следите за одним игроком и узнаёте, к кому он ходил.
ability-unseen_kill = Вы можете убить жертву { -mafia(case: "genitive") } так, что вас не заметит ни следопыт, ни наблюдатель.
ability-watch = Ночью вы наблюдаете за одним игроком и узнаёте, кто к нему приходил.

limit-uses =
    { $ability } { $count ->
        [1] Один раз
        [2] Два раза
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    } за игру.
limit-odd_nights = { $ability } Только по нечётным ночам.
limit-even_nights = { $ability } Только по чётным ночам.
limit-later_nights = { $ability } Кроме первой ночи.

trait-one_a_night = За ночь можно сделать только что-то одно.
trait-unknown_to_mafia = Вы знаете мафию, но она вас не знает и может убить.
trait-apart_from_mafia = Вы с { -mafia(case: "instrumental") } знаете друг друга, но не переговариваетесь.
trait-looks_guilty = При проверке { role-detective } увидит, что вы — { -guilty }.
trait-looks_innocent = При проверке { role-detective } увидит, что вы не { -guilty }.
trait-armoured = Ночью вас нельзя убить.
trait-armour_uses =
    Вы переживёте { $count ->
        [1] одну ночь
        [one] { $count } ночь
        [few] { $count } ночи
       *[many] { $count } ночей
    } покушений.
trait-macho = Вас нельзя ни вылечить, ни защитить.
trait-team = Вы знаете остальных { $team_genitive } и переговариваетесь с ними по ночам.
trait-unconfirmed_team = По ночам с вами на связи другие { $team }. Среди них может быть и { -guilty }.
trait-votes = Ваш голос тайно считается за { $votes }.
trait-none = Особых способностей нет.

action-vote = Голос
action-aim = Прицел
action-armour = Броня
action-block = Блокировка
action-clean = Зачистка
action-control = Управление
action-find_gun = Поиск оружия
action-frame = Подстава
action-guard = Охрана
action-investigate = Проверка
action-jail = Арест
action-kill = Убийство
action-learn_role = Проверка роли
action-link = Стрела любви
action-protect = Лечение
action-shoot = Выстрел
action-strong_kill = Убийство наверняка
action-swap = Подмена
action-track = Слежка
action-unseen_kill = Незаметное убийство
action-watch = Наблюдение

choose-vote = Против кого голосуете?
choose-aim = Кого заберёте с собой, если погибнете?
choose-block = Кого блокируете этой ночью?
choose-clean = Чью роль скрыть, если игрока убьют этой ночью?
choose-control_1 = Кем управляете этой ночью?
choose-control_2 = На кого направить его способность?
choose-find_gun = У кого ищете оружие этой ночью?
choose-frame = Кого подставляете этой ночью?
choose-guard = Кого охраняете этой ночью?
choose-investigate = Кого проверяете этой ночью?
choose-jail = Кого сажаете под замок этой ночью?
choose-kill = Выберите жертву.
choose-learn_role = Чью роль узнаёте этой ночью?
choose-link = Каких двух игроков влюбить друг в друга?
choose-protect = Кого лечите этой ночью?
choose-shoot = В кого стреляете? Отменить выстрел нельзя.
choose-strong_kill = Выберите жертву, которую ничто не спасёт.
choose-swap = Каких двух игроков поменять местами?
choose-track = За кем следите этой ночью?
choose-unseen_kill = Выберите жертву: вас никто не заметит.
choose-watch = За кем наблюдаете этой ночью?

chose-vote = 🗳️ <b>{ $player }</b> голосует против игрока <b>{ $target }</b>.
chose-nobody = <b>{ $player }</b> никого не выбирает.
chose-aim = 🏹 <b>{ $player }</b> берёт на прицел игрока <b>{ $target }</b>.
chose-block = 🚫 <b>{ $player }</b> блокирует игрока <b>{ $target }</b>.
chose-clean = 🧹 <b>{ $player }</b> готовится скрыть роль игрока <b>{ $target }</b>.
chose-control = 🧙 <b>{ $player }</b> направляет игрока <b>{ $target }</b> на игрока <b>{ $others }</b>.
chose-find_gun = 🔧 <b>{ $player }</b> ищет оружие у игрока <b>{ $target }</b>.
chose-frame = 🖼️ <b>{ $player }</b> подставляет игрока <b>{ $target }</b>.
chose-guard = 🛡️ <b>{ $player }</b> охраняет игрока <b>{ $target }</b>.
chose-investigate = 🔍 <b>{ $player }</b> проверяет игрока <b>{ $target }</b>.
chose-jail = 🔒 <b>{ $player }</b> сажает под замок игрока <b>{ $target }</b>.
chose-kill = 🔪 <b>{ $player }</b> выбирает жертву: <b>{ $target }</b>.
chose-learn_role = 🔍 <b>{ $player }</b> выясняет роль игрока <b>{ $target }</b>.
chose-link = 💘 <b>{ $player }</b> соединяет пару: <b>{ $target }</b> и <b>{ $others }</b>.
chose-protect = 🩹 <b>{ $player }</b> лечит игрока <b>{ $target }</b>.
chose-shoot = 🔫 <b>{ $player }</b> стреляет в игрока <b>{ $target }</b>.
chose-strong_kill = 💪 <b>{ $player }</b> выбирает жертву, которую не спасти: <b>{ $target }</b>.
chose-swap = 🚌 <b>{ $player }</b> меняет местами двоих: <b>{ $target }</b> и <b>{ $others }</b>.
chose-track = 👣 <b>{ $player }</b> следит за игроком <b>{ $target }</b>.
chose-unseen_kill = 🥷 <b>{ $player }</b> незаметно подбирается к жертве: <b>{ $target }</b>.
chose-watch = 👀 <b>{ $player }</b> наблюдает за игроком <b>{ $target }</b>.

found-blocked = 🚫 Вас заблокировали, и вы ничего не узнали об игроке <b>{ $target }</b>.
found-guilty = 🔍 <b>{ $target }</b> выглядит как <b>{ -guilty }</b>.
found-innocent = 🔍 <b>{ $target }</b> <b>не</b> выглядит как { -guilty }.
found-gun = 🔧 У игрока <b>{ $target }</b> есть <b>оружие</b>.
found-no_gun = 🔧 У игрока <b>{ $target }</b> оружия <b>нет</b>.
found-learn_role = 🔍 Роль игрока <b>{ $target }</b>: <b>{ $role }</b>.
found-clean = 🧹 Вы скрыли роль игрока <b>{ $target }</b>: <b>{ $role }</b>.
found-track =
    { $seen_gender ->
        [nobody] 👣 Игрок <b>{ $target }</b> <b>ни к кому</b> не ходил.
       *[other] 👣 Цель ночного визита игрока <b>{ $target }</b>: <b>{ $seen }</b>.
    }
found-watch =
    { $seen_gender ->
        [nobody] 👀 К игроку <b>{ $target }</b> <b>{ $seen }</b> не приходил.
       *[other] 👀 Кто приходил к игроку <b>{ $target }</b>: <b>{ $seen }</b>.
    }
found-link = 💘 Вы и <b>{ $target }</b> теперь влюблены. Погибнет один из вас — погибнет и второй.
found-love = 💘 Ваша вторая половинка — <b>{ $target }</b>.
found-pursue = 🎯 Ваша цель — <b>{ $target }</b>. Добейтесь, чтобы этого игрока выгнали.

used-left =
    { $action }: { $count ->
        [one] остался { $count } ход.
        [few] осталось { $count } хода.
       *[many] осталось { $count } ходов.
    }
used-armour = 🦺 На вас напали, но вы выжили. Осталось ночей в броне: { $count }.

cause-shoot = 🔫 Выстрел! <b>{ $player }</b> погибает.
cause-aim = 🏹 <b>{ $player }</b> погибает от последнего выстрела охотника.
cause-link = 💔 <b>{ $player }</b> погибает вслед за своей половинкой.
cause-love = 💔 <b>{ $player }</b> погибает вслед за своей половинкой.

step-redirect = перенаправление
step-block = блокировка
step-prepare = подстава и любовь
step-protect = защита
step-kill = убийство
step-clean = зачистка
step-learn = проверки

phase-night = 🌙 Ночь { $round }
phase-day = ☀️ День { $round }
phase-runoff = ⚖️ День { $round }, переголосование
phase-talk = 🗺️ Обсуждение
phase-vote = 🗳️ Голосование

phase_name-night = ночь
    .genitive = ночи
phase_name-day = день
    .genitive = дня
phase_name-talk = обсуждение
    .genitive = обсуждения
phase_name-vote = голосование
    .genitive = голосования

task-night = Город засыпает. Просыпается мафия и выбирает жертву.
task-runoff = Голоса разделились поровну. Голосуйте снова, кандидаты: <b>{ $players }</b>. При второй ничьей все остаются в игре.
task-paused = ⏸️ <b>Пауза.</b> Организатор может её снять, иначе игра продолжится { $when }.
task-day = Кто здесь { -guilty }? Обсуждайте и голосуйте. Голос можно менять до конца дня.
task-talk = Кто здесь пират? Расспросите друг друга. Потом будет тайное голосование.
task-vote = Селяне, назовите пирата. Голосование тайное, нужно больше половины ваших голосов.
task-vote_plurality = Назовите пирата. Голосование тайное, обвинят того, кто наберёт больше всех голосов.

claim-role = 📣 <b>{ $player }</b> заявляет свою роль: <b>{ $role }</b>.
claim-report = 📣 <b>{ $player }</b> сообщает: { $finding }
claim-withdrawn = 📣 <b>{ $player }</b> отзывает все свои заявления.
claim-report_withdrawn = 📣 <b>{ $player }</b> отзывает своё заявление об игроке <b>{ $target }</b>.

result-guilty = выглядит как { -guilty }
result-innocent = не выглядит как { -guilty }
result-gun = с оружием
result-no_gun = без оружия
result-visited = к кому ходил игрок
result-visited_by = кто приходил к игроку
result-role = роль: { $role }
