### Mafia told as Werewolf. Only the entries that differ are here, and no rule changes.

-mafia =
    { $case ->
        [genitive] оборотней
        [accusative] оборотней
        [instrumental] оборотнями
       *[nominative] оборотни
    }
-guilty = оборотень
-bystanders =
    { $case ->
        [genitive] селян
       *[nominative] селяне
    }
-mafia_mark = 🐺

game-mafia = Оборотни
team-mafia = стая
    .genitive = оборотней

role-bystander = селянин
    .also = селянка, житель, житель деревни, крестьянин
    .plural = селяне, селянина, селян, жители, жителя, жителей
role-detective = провидец
    .also = провидица, ясновидящий, ясновидящая
    .plural = провидцы, провидца, провидцев
role-miller = ликан
    .also = ликантроп
    .plural = ликаны, ликана, ликанов
role-gunsmith = кузнец
    .plural = кузнецы, кузнеца, кузнецов
role-day_vigilante = стрелок
    .plural = стрелки, стрелка, стрелков
role-bus_driver = кучер
    .also = извозчик
    .plural = кучера, кучеров
role-mafioso = оборотень
    .also = волк, вервольф
    .plural = оборотни, оборотня, оборотней, волки, волка, волков
role-godfather = вожак стаи
    .also = вожак, альфа, альфа-волк
    .plural = вожаки стаи, вожака стаи, вожаки, вожака, вожаков
role-framer = волк-плут
    .also = плут
    .plural = волки-плуты, волка-плута, волков-плутов
role-strongman = лютоволк
    .also = лютый волк
    .plural = лютоволки, лютоволка, лютоволков
role-ninja = волк-тень
    .also = теневой волк
    .plural = волки-тени, волка-тени, волков-теней
role-janitor = ненасытный волк
    .plural = ненасытные волки, ненасытных волка, ненасытных волков
role-traitor = приспешник
    .also = миньон
    .plural = приспешники, приспешника, приспешников
role-jester = кожевник
    .also = дубильщик
    .plural = кожевники, кожевника, кожевников

# An oracle is told "оракул", "гипнотизёр" or "сосед" of either side, so those three names show no side.
role-role_cop = оракул
    .plural = оракулы, оракула, оракулов
role-mafia_role_cop = волк-оракул
    .plural = волки-оракулы, волка-оракула, волков-оракулов
role-roleblocker = гипнотизёр
    .also = волк-гипнотизёр
    .plural = гипнотизёры, гипнотизёра, гипнотизёров
role-town_roleblocker = деревенский гипнотизёр
    .plural = деревенские гипнотизёры, деревенских гипнотизёра, деревенских гипнотизёров
role-mafia_neighbour = волк-сосед
    .plural = волки-соседи, волка-соседа, волков-соседей

pitch-mafia = Среди вас скрываются <b>оборотни</b>. Каждую ночь они кого-то убивают. Каждый день все обсуждают, кто виноват, и голосованием выгоняют одного игрока. Селяне побеждают, когда оборотней не осталось, а оборотни — когда занимают половину стола.
ability-find_gun = Ночью вы узнаёте, есть ли у игрока оружие. Оно есть почти у всех оборотней, а также у провидцев, оракулов, мстителей и охотников.
trait-unknown_to_mafia = Вы знаете оборотней, но они вас не знают и могут убить.
task-night = Деревня засыпает. Восходит луна, и оборотни выбирают добычу.
event-out_night = 💀 <b>{ $player }</b> не доживает до рассвета.
event-quiet_night = Деревня просыпается, и все на месте.
event-deceivers_mafia =
    { $count } { $count ->
        [one] оборотень
        [few] оборотня
       *[many] оборотней
    }
