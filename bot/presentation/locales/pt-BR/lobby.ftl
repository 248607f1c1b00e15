### Lobbies, sign-ups and schedules.

lobby-title = { $game } · aguardando jogadores
lobby-title_sign_up = { $game } · inscrições abertas
lobby-starts = 📅 <b>Início:</b> { $when }
lobby-weekly = 🔁 <b>Toda semana.</b> A próxima: { $when }
lobby-sign_up = Aperte <b>Entrar</b> para se inscrever. Você recebe um lembrete por DM, e a partida começa sozinha.
lobby-steps = Aperte <b>Entrar</b>. Quando todos chegarem, o anfitrião aperta <b>Começar</b>.
lobby-players = <b>Jogadores ({ $count } de { $most }):</b> { $players }
lobby-waiting = <b>Lista de espera:</b> { $players }
lobby-host = { $player } (anfitrião)
lobby-masked = 🎭 <b>Mesa mascarada.</b> Ninguém vê quem entra, e todos jogam com um codinome.
lobby-agents_hidden = 🤖 Pode haver agentes jogando. Você não vai saber em quais lugares.
lobby-agents_open =
    🤖 Se começar agora, { $count ->
        [1] entra um agente.
       *[other] entram { $count } agentes.
    }
lobby-agents_honest = Nesta partida, os agentes nunca são impostores.
lobby-agents_english = 🤖 Os agentes falam inglês, e só entendem inglês e as frases prontas.
lobby-least = São necessários { $least } jogadores.
lobby-lengths = ⏱️ { $lengths }
lobby-setup = 🃏 { $setup }
lobby-roles_of_a_kind = { $count } × { $role }
lobby-rule = • { $rule }
lobby-footer = Nomes, conversas da partida (inclusive as da noite) e votos ficam registrados, e os jogadores podem exportá-los. Veja /tipoff privacy.
lobby-closed = Esta sala foi fechada. { $why } { $next }
lobby-length = { $phase } { $time }

duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s
duration-pair = { $first } { $second }

closed-empty = Não sobrou ninguém nela.
closed-idle = Nada aconteceu nela por { $time }.
closed-stopped = O anfitrião cancelou a partida.
closed-moderated = Um moderador cancelou a partida.
closed-channel = Não consigo mais postar no canal dela.
closed-no_room = Só haveria espaço para a partida muito depois do horário marcado.
closed-missed = Fiquei fora do ar até muito depois do horário marcado.
closed-open_another = Abra outra com /{ $kind } start.
closed-next_week = No lugar dela, abrem as inscrições da semana seguinte.
closed-lapsed =
    { $count ->
       *[other] Já são { $count } semanas sem jogo, então a partida semanal foi encerrada.
    }
closed-weekly_lost = A partida semanal foi encerrada.

setting-limit =
    { $most ->
       *[other] Até { $most } jogadores; depois, lista de espera
    }
setting-skill_beginner = Agentes jogam como iniciantes
setting-skill_casual = Agentes jogam sem compromisso
setting-skill_expert = Agentes jogam para valer
setting-theme = Tema: { $theme }

menu-settings_limit = O máximo de jogadores
menu-settings_skill = O nível dos agentes
menu-settings_theme = O tema
menu-saved = 💾 { $name }
menu-saved_setups = Usar um modo salvo…
menu-save_as = Salvar estes ajustes
menu-setup_name = Um nome para eles
menu-remove = Remover alguém…
menu-start_time = Quando? Ex.: toda sexta 20h São Paulo
menu-call_off = Cancelar uma partida…
menu-end_weekly = Encerrar de vez uma partida semanal…

button-join = Entrar
button-leave = Sair
button-begin = Começar
button-settings = Ajustes
button-timers = Tempos
button-custom = Escolher papéis
button-again = Revanche
button-balance = Equilíbrio
button-save_as = Salvar como…
button-table_page = Mesa e horário ▸
button-rules_page = ◂ Regras
button-start_time = Horário de início
button-readmit = Readmitir removidos
button-begin_now = Começar agora
button-cannot_come = Não vou poder
button-calls_off = Parar de avisar
button-calls_on = Avisar de revanches

reply-opened = A sala está aberta, e você já está nela, no comando. Aperte <b>Começar</b> quando todos tiverem entrado.
reply-joined = Você entrou. Seu papel vai chegar por DM.
reply-opening = O Discord não está aceitando minhas mensagens agora. Assim que aceitar, a sala aparece, com você no comando.
reply-substitute = Esta partida já começou, então você fica de reserva. Se um lugar vagar, mando o papel por DM.
reply-scheduled = A partida está marcada para { $when }. As inscrições estão abertas, e você já está dentro, no comando.
reply-scheduled_weekly = A partida é semanal, e a primeira está marcada para { $when }. As inscrições estão abertas, e você já está dentro, no comando.
reply-your_zone = Fuso horário: { $zone }.
reply-signed_up = Inscrição feita para { $when }. Eu te lembro por DM.
reply-waiting = A mesa está cheia, então você está na lista de espera. Se um lugar vagar, aviso por DM.
reply-without_reminders = Mas não consigo te mandar lembretes, então anote o horário.
reply-begin_early = Esta partida está marcada para { $when }, então os jogadores podem não estar por aqui. Começar agora?
reply-removed = <b>{ $name }</b> está fora desta sala, e não pode entrar de novo.
reply-removed_masked = Essa pessoa não pode mais ficar nesta sala. Você não fica sabendo se ela tinha entrado.
reply-removed_nobody = Essa pessoa não pode mais entrar nesta sala.
reply-readmitted = Quem foi removido pode entrar de novo.
reply-calls_off = Não vou te mandar DM sobre revanches.
reply-calls_on = Vou te mandar uma DM quando uma partida que você acabou de jogar tiver revanche.
reply-ping_on = Vou te mandar uma única DM, quando a próxima sala abrir aqui. Use o comando de novo para cancelar.
reply-ping_off = Não vou te mandar DM sobre a próxima sala.

dm-welcome = Você entrou em uma partida de { $game } em { $channel }. Seu papel vai chegar aqui.
dm-standing_by = Você está de reserva na partida de { $game } em { $channel }. Se um lugar vagar, o papel chega aqui.
dm-ping = Abriu uma sala de { $game } em { $channel }.
dm-signed_up = Você se inscreveu para jogar { $game } em { $channel }. Seus lembretes e seu papel vão chegar aqui.
dm-waiting = Você está na lista de espera para jogar { $game } em { $channel }. Se um lugar vagar, aviso aqui.
dm-reminder = ⏰ Sua partida de { $game } em { $channel } começa { $when }.
dm-rescheduled = 📅 Sua partida de { $game } em { $channel } agora começa { $when }.
dm-delayed = Sua partida de { $game } em { $channel } atrasou, porque há outra na frente. Eu aviso quando estiver para começar.
dm-not_begun = Está na hora de jogar { $game } em { $channel }, mas há pouca gente livre para a partida começar sozinha. A sala fica aberta por um tempo, e o anfitrião pode apertar <b>Começar</b>.
dm-moved_up = Vagou um lugar em { $channel }, e ele é seu. Seu papel na partida de { $game } vai chegar aqui.
dm-moved_down = A mesa em { $channel } foi reduzida, então agora você está na lista de espera.
dm-busy = Você está em outra partida, então seu lugar na de { $game } em { $channel } foi liberado.
dm-no_seat = A partida de { $game } começou em { $channel }, e não vagou nenhum lugar para você.
dm-removed = Removeram você da sala de { $game } em { $channel }.
dm-closed = A sala de { $game } em { $channel } foi fechada. { $why } { $next }
dm-rematch = 🔁 Abriu uma revanche da sua partida de { $game } em { $channel }. Aperte <b>Entrar</b> lá para jogar.

schedule-title = Próximas partidas
schedule-none = Não há nada agendado.
schedule-footer = Agende uma com /{ $kind } start at: sexta 20h
schedule-once =
    <b>{ $number }. { $game }</b> em { $place }
    { $when }
schedule-weekly =
    <b>{ $number }. { $game }</b>, toda semana, em { $place }
    { $when }
schedule-sign_up = { $when } · [Inscrever-se]({ $link })
schedule-under_way = A desta semana está em andamento. As inscrições da próxima abrem quando ela acabar.
schedule-option = { $number }. { $game }
schedule-called_off = A partida foi cancelada, e os inscritos serão avisados.
schedule-skipped = A partida dessa semana foi cancelada, e os inscritos serão avisados. No lugar dela, abrem as inscrições da semana seguinte.
schedule-ended = Essa partida semanal foi encerrada.
schedule-gone = Essa partida já começou ou foi fechada.

setups-title = Modos salvos ({ $count } de { $most })
setups-none = Este servidor ainda não salvou nenhum.
setups-entry = 💾 <b>{ $name }</b> · { $setup }
setups-how = Jogue um com /{ $kind } start setup:NOME, e veja o equilíbrio dele com /{ $kind } setups setup:NOME. Moderadores salvam os ajustes de uma sala em <b>Ajustes</b> e depois <b>Salvar como…</b>
setups-saved = Salvo como <b>{ $name }</b>. Qualquer pessoa daqui pode escolhê-lo em /{ $kind } start setup.
setups-replaced = Salvo no lugar do antigo <b>{ $name }</b>.
setups-deleted = O modo <b>{ $name }</b> foi excluído.

balance-title = Equilíbrio simulado, { $count } jogadores
balance-agents =
    { $count ->
        [1] <b>Agentes em todos os lugares</b>, uma partida
       *[other] <b>Agentes em todos os lugares</b>, { $count } partidas
    }
balance-random =
    { $count ->
        [1] <b>Jogadas aleatórias</b>, uma partida
       *[other] <b>Jogadas aleatórias</b>, { $count } partidas
    }
balance-too_few = Ainda é pouco para concluir alguma coisa.
balance-share = { $ending }: <b>{ $rate }</b> ({ $low }–{ $high })
balance-footer = Nenhuma pessoa jogou essas partidas, e as suas podem ser diferentes: use-as para comparar modos. As faixas são intervalos de 95%. Peça de novo para somar mais partidas.

refused-channel_booked = Uma partida agendada está para começar neste canal. Entre nela, ou tente outro canal ou um tópico.
refused-starts_too_close = Outra partida neste canal começa a até { $minutes } minutos desse horário. Escolha outro horário ou outro canal.
refused-too_many_schedules = Um servidor pode ter { $most } partidas agendadas. Cancele uma primeiro.
refused-stop_schedule = Não há partida em andamento aqui. Para cancelar uma agendada, use /{ $kind } schedules.
refused-not_your_schedule = Isso é só para quem agendou a partida, ou para um moderador.
refused-waiting_list_full = A mesa está cheia, e a lista de espera, de { $most } pessoas, também.
refused-removed = Removeram você desta partida.
refused-remove_self = Se é você quem quer ir embora, aperte <b>Sair</b>.
refused-too_many_removed = Uma sala pode barrar até { $most } pessoas. Readmita-as primeiro.
refused-time_unreadable = Não entendi “{ $text }” como horário. Escreva assim: sexta 20h, 20:30, 15 jan 19h, em 2 horas.
refused-time_of_day = A que horas nesse dia? Acrescente o horário, assim: sexta 20h.
refused-time_ambiguous = É { $time } da manhã, da tarde ou da noite? Escreva qual.
refused-date_ambiguous = “{ $text }” é um dia diferente dependendo do país. Escreva o nome do mês, assim: 3 de abril.
refused-no_such_date = Esse dia não existe. Confira a data, e se o dia da semana bate com ela.
refused-time_past = “{ $text }” já passou.
refused-time_far = Dá para agendar uma partida com até { $most } dias de antecedência.
refused-only_weekly = Uma partida pode se repetir uma vez por semana, assim: toda sexta 20h. Para mais dias, agende um por um.
refused-weekly_needs_time = Uma partida semanal precisa de horário. Preencha <b>at</b>, assim: sexta 20h.
refused-zone_needed = Ainda não sei seu fuso horário. Acrescente sua cidade ao horário, assim: sexta 20h São Paulo. Eu vou lembrar.
refused-zone_unknown = Não conheço o fuso horário “{ $text }”. Tente uma cidade grande perto de você, como São Paulo, ou uma diferença, como UTC-3.
refused-zone_close = Não conheço o fuso horário “{ $text }”. Você quis dizer um destes? { $zones }
refused-zone_several = “{ $text }” pode ser mais de um fuso horário. Diga uma cidade, como: { $zones }.
refused-too_many_setups = Um servidor pode salvar { $most } modos para cada jogo. Exclua um primeiro.
refused-no_such_setup = Este servidor não tem nenhum modo salvo chamado “{ $name }”.
refused-setup_name = O nome precisa de uma letra ou um número, e pode ter até { $most } caracteres.
refused-setup_name_taken = “{ $name }” já é um dos meus modos. Escolha outro nome.
refused-nothing_to_save = Informe em <b>setup</b> o modo a salvar, ou use isto em um canal com sala ou partida.
refused-delete_alone = Use <b>delete</b> sem as outras opções.
