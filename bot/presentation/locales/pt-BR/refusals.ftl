### Why something was not done.

refused-ability_changed = O que você pode fazer mudou, então isso não valeu. <b>Meu papel</b> mostra o que você pode fazer agora.
refused-already_begun = Esta partida já começou. Você pode entrar na próxima.
refused-already_sent = Essa fala já foi enviada.
refused-already_joined = Você já entrou.
refused-ask_later = As perguntas ficam para a hora da conversa aberta.
refused-barred = Você narrou, acompanhou ou moderou esta partida, então não pode jogar nela.
refused-too_many_seats = Você já ocupa { $most } lugares, que é o máximo. Saia de um primeiro.
refused-ending_early = Todos quiseram avançar, então esta fase já vai acabar.
refused-busy = Estou ocupado demais para isso agora. Tente de novo em um minuto.
refused-cannot_post = Não consigo postar aqui. Se for um tópico privado, me mencione nele e tente de novo.
refused-channel_taken = Este canal já tem uma partida. Tente outro canal ou um tópico.
refused-channel_not_allowed = Neste servidor, as partidas acontecem em { $channels }.
refused-empty_line = Não há texto nenhum aí.
refused-export_denied = Só quem jogou essa partida ou gerencia o servidor pode baixá-la.
refused-export_too_large = Esse arquivo é grande demais para o Discord. Peça-o a quem mantém o bot.
refused-game_over = Essa partida já acabou.
refused-guessing_over = Os palpites já se encerraram.
refused-hint_failed = O detector falhou, então não há dica agora.
refused-host_full = Já estou conduzindo o máximo de partidas que consigo. Tente de novo em alguns minutos.
refused-host_only = Só o anfitrião ou um moderador pode fazer isso.
refused-left_server = Você não está mais no servidor dessa partida.
refused-line_too_long = Uma fala pode ter até { $most } caracteres.
refused-lobby_closed = Essa sala foi fechada.
refused-missing_permissions = Preciso destas permissões aqui: <b>{ $names }</b>. Quem gerencia o servidor pode concedê-las em <b>Editar canal</b> e depois <b>Permissões</b>.
refused-moderator_only = Isso exige a permissão Membros de castigo ou Gerenciar mensagens.
refused-moderator_playing = Você está nesta partida, então não pode ver quem está por trás de uma máscara.
refused-muted = Um moderador silenciou você nesta partida.
refused-no_finished_game = Você não tem nenhuma partida encerrada para exportar neste servidor.
refused-no_game = Não há partida aqui. Abra uma com /mafia start ou /pirate start.
refused-no_hint_at_night = As dicas só vêm de dia.
refused-no_hints = Esta partida não tem dicas.
refused-manager_only = Isso só funciona em um servidor, e exige a permissão Gerenciar servidor.
refused-retention_limit = Quem mantém este bot guarda as partidas por no máximo { in_days }.
refused-too_many_channels = A lista comporta até { $most } canais.
refused-too_many_pings = Já há { $most } pessoas esperando por este canal.
refused-too_many_reports = Você pode enviar { $most } relatos por dia.
refused-no_lines = Você não disse nada nessa partida.
refused-no_seat = Você não está em nenhuma partida agora. Em um servidor, experimente /mafia start.
refused-no_such_game = Não conheço essa partida neste servidor.
refused-no_talk_night = É noite, e você está dormindo.
refused-no_talk_vote = A conversa acabou. É hora de votar.
refused-no_vote_day = Não sobrou ninguém em quem você possa votar.
refused-no_vote_night = Você não tem nada a escolher esta noite. A votação abre ao amanhecer.
refused-no_vote_talk = A votação abre quando a conversa acabar.
refused-no_vote_vote = O pirata não vota em mesa de quatro. Ninguém consegue ver que você não votou.
refused-not_alone = Só dá para pular quando você é a única pessoa jogando.
refused-not_asked = Essa pergunta é para <b>{ $player }</b>.
refused-not_begun = A partida ainda não começou.
refused-not_masked = Isso é só para mesas mascaradas.
refused-not_over = Isso fica para quando a partida acabar.
refused-not_playing = Você não está nesta partida.
refused-not_your_line = Você só pode marcar as suas próprias falas.
refused-no_wills = Esta partida não tem testamentos. O anfitrião pode ativá-los na sala, em Ajustes.
refused-not_paused = A partida não está pausada.
refused-paused = A partida está pausada.
refused-post_refused = O Discord recusou minha mensagem (código { $code }), então a sala <b>não</b> abriu. Quem mantém este bot pode ver o motivo.
refused-pirate_setup = Pirata tem os modos { setup_name-basic } e { setup_name-informer }, não “{ $word }”.
refused-runoff_only = Esta votação é só entre quem empatou.
refused-duration = “{ $text }” não é uma duração. Escreva assim: 90s, 5m ou 8h.
refused-phase_length = Uma fase dura de { $least } a { $most }.
refused-phase_over = Tarde demais: essa fase já acabou.
refused-seated_elsewhere = Você tem um lugar em outra partida. Termine-a primeiro, ou saia com /{ $kind } leave em <#{ $channel }>.
refused-setup_lonely = O papel de { $role } precisa de par: ponha dois, ou nenhum.
refused-setup_misspelt = Não existe papel nem modo chamado “{ $word }”. Você quis dizer { $close }?
refused-setup_needs = Esse modo precisa de pelo menos { $least } jogadores, não { $count }.
refused-setup_no_mafia = Um modo precisa de pelo menos alguém do lado { -of_mafia } que não seja { role-traitor }, como um { role-mafioso }.
refused-setup_only_one = O papel de { $role } só pode aparecer uma vez em cada modo.
refused-setup_too_large = Um modo comporta até { $most } papéis, e até { $mafia } na { team-mafia }.
refused-setup_too_long = Um modo pode ser escrito com até { $most } caracteres.
refused-setup_unknown = Não existe papel nem modo chamado “{ $word }”. Os modos são: { $setups }. Os papéis são: { $roles }.
refused-self_question = Pergunte a outra pessoa.
refused-self_vote = Não dá para votar em você.
refused-slow_mode = O canal está em modo lento, então isso não foi enviado. Você pode falar de novo em { $seconds } s.
refused-stopping = Estou desligando, então isso não valeu. As partidas continuam quando eu voltar.
refused-table_size = Este jogo é para { $least } a { $most } jogadores, não { $count }.
refused-timed_out = Você está de castigo nesse servidor, então não posso repassar isso. O castigo acaba { $when }.
refused-target_gone = Esse jogador não está mais na partida.
refused-teammate_vote = Você não pode escolher alguém do seu próprio time.
refused-too_few_deceivers =
    Com agentes sempre honestos, esta mesa precisa de { $count ->
        [1] uma pessoa.
       *[other] { $count } pessoas.
    }
refused-too_many_moves = Você chegou ao limite de { $most } por fase.
refused-unknown_player = Não sei de qual jogador você está falando. Escolha um da lista.
refused-which_game = Você está em mais de uma partida. Use o comando no canal da que você quer: { $channels }.
refused-which_player = Isso serve para mais de um jogador: { $players }. Qual deles?
refused-you_are_out = Você está fora desta partida.
refused-vote_closed = A votação está encerrada. Tudo o que você pode fazer agora está em <b>Meu papel</b>.
refused-self_target = Você não pode se escolher.
refused-target_count =
    Escolha exatamente { $count ->
        [1] um jogador.
       *[other] { $count } jogadores diferentes.
    }
refused-target_needed = Escolha um jogador.
refused-role_unknown = Não existe papel chamado “{ $word }”. Os papéis são: { $roles }.
refused-role_misspelt = Não existe papel chamado “{ $word }”. Você quis dizer { $close }?
refused-role_wrong_side =
    { $deceives ->
        [1] Não existe { $role } do lado { -of_mafia }.
       *[0] Não existe { $role } do lado dos { -bystanders }.
    }
refused-modifier_count = Um papel pode ter de 1 a { $most } usos.
refused-modifier_needs_ability = Não existe “{ $modified }”: esse papel não tem habilidade própria para gastar.
refused-modifier_needs_night_ability = Não existe “{ $modified }”: esse papel não tem habilidade noturna própria.
refused-modifier_conflict = Não existe “{ $modified }”: as partes se contradizem.
refused-modifier_redundant = “{ $modified }” dá no mesmo que “{ $role }”. Tire o modificador.
refused-old_control = Esse botão é antigo demais. Use o de uma mensagem mais recente.
refused-no_claims = Este jogo não tem papéis para declarar.
refused-claim_not_now = Você só pode declarar algo quando todos podem falar.
refused-claim_empty = Informe um papel, um resultado ou os dois.
refused-claim_incomplete = Um resultado precisa do jogador e do que você descobriu.
refused-claim_result_unknown = Não conheço esse resultado. Escolha um da lista.
refused-claim_lists_nobody = Só um resultado de visitas cita outros jogadores.
refused-claim_and_withdrawal = Retire a declaração primeiro, e depois faça a nova.
