### What only the Discord bot says.

live-ends = Termina { $when }.
live-speak_open = Conversem aqui no canal.
live-speak_masked = Converse com <b>Falar</b>, /say ou uma DM para mim. O que você digita aqui não faz parte da partida.
live-night = Seu papel está na sua DM e em <b>Meu papel</b>.
live-alive = <b>Vivos ({ $count }):</b> { $players }
live-votes = 🗳️ <b>{ $player } { $count }</b> · { $voters }
live-out = <b>Fora:</b> { $players }
live-was = { $player } ({ $role })
live-host = { $footer } · anfitrião: { $player }
live-footer = Partida { $game } · { $deceivers }

button-hints = Dicas sim/não
button-role = Meu papel
button-hint = Dica
button-speak = Falar
button-whisper = Sussurrar ao time
button-answer = Responder ({ $player })
button-ready = Quero avançar
button-alerts = Alertas sim/não
button-skip = Pular a fase
button-skip_end = Pular para o fim
button-guess = Adivinhar agentes
button-export = Replay
button-lies = Marcar mentiras
button-recap = Resumo
button-more = Mais falas
button-none = Nenhuma opção
button-will = Testamento
button-erase = Apagar meus dados

reply-dms_closed = ⚠️ Não consigo te mandar DM. Para liberar: toque no nome do servidor, depois em <b>Config. de privacidade</b> e em <b>Mensagens diretas</b>.
reply-dms_limited = ⚠️ O Discord restringiu as DMs deste bot (código { $code }). Não há nada de errado com as suas configurações.
reply-dms_refused = ⚠️ O Discord recusou minha DM para você (código { $code }). Não há nada de errado com as suas configurações.
reply-without_dms = Dá para jogar sem DM: o botão <b>Meu papel</b> mostra tudo o que iria por lá.
reply-which = Isso serve para mais de um jogador.
reply-left = Você saiu.
reply-begun = A partida começou.
reply-hints_on = Dicas <b>ativadas</b>. Você recebe uma por dia, aqui, onde só você vê, ou então por DM, e ela se mantém atualizada.
reply-hints_off = Dicas <b>desativadas</b>.
reply-voted = Você escolheu <b>{ $target }</b>. Dá para mudar até o tempo acabar.
reply-withdrawn = Você não escolheu ninguém. Dá para mudar até o tempo acabar.
reply-ready = Você <b>quer avançar</b>. Quando todos os vivos quiserem, esta fase acaba mais cedo. Ninguém fica sabendo quem quer. Aperte de novo para voltar atrás.
reply-unready = Você <b>não quer mais avançar</b>.
reply-unchosen = ⚠️ Você ainda não fez sua escolha.
reply-said = Enviado.
reply-whispered = Sussurrado.
reply-stopped = Partida encerrada.
reply-said_to_the_dead = Enviado aos outros eliminados.
reply-will = Seu testamento está escrito. Ele será lido se eliminarem você.
reply-skipped = Avançando.
reply-guessed = Palpite registrado.
reply-marked =
    Salvo. Você marcou { $count ->
        [1] uma fala como mentira.
       *[other] { $count } falas como mentira.
    }
reply-export = Partida { $game }, com todos os segredos.
reply-done = Pronto.
reply-unmasked = <b>{ $player }</b> é { $name }.
reply-a_person = { $name } (<@{ $user }>)
reply-an_agent = um agente
reply-press_again = Demorei demais para abrir esse formulário. Aperte o botão de novo.
reply-failed = Algo deu errado, então talvez isso não tenha valido. Tente de novo.
reply-not_shown = O Discord se recusou a mostrar minha resposta (código { $code }). Quem mantém este bot pode ver o motivo.
reply-not_saved = Não consegui salvar, então isso não valeu. Tente de novo.
reply-cancelled = Nada foi feito.
reply-instant = Pronto. { $action }: <b>{ $target }</b>.

dm-signature = -# { $game } em { $channel }
dm-choose_again = Alguém saiu, então <b>escolha de novo</b>.
dm-locked = Não consigo postar em { $channel } agora, então o relógio está parado. A partida continua quando eu conseguir.
dm-out = Você está fora da partida em { $channel }. Por favor, fique em silêncio por lá. O que escrever aqui vai para os outros eliminados.
dm-out_watched = Você está fora da partida em { $channel }. Por favor, fique em silêncio por lá. O que escrever aqui vai para os outros eliminados, e para quem narra ou assiste.
dm-replaced = Seu lugar em { $channel } foi passado adiante, e você está livre para entrar em outra partida.
dm-abandoned = A partida em { $channel } foi interrompida, porque não consigo mais postar lá. Você está livre para entrar em outra.
dm-prompt = { $phase }. { $task } Termina { $when }.
dm-team = Tudo o que você escrever aqui agora vai para <b>{ $players }</b>.

alert-on = Alertas <b>ativados</b>. Vou te mandar uma DM quando uma fase começar, e quando estiver para acabar.
alert-off = Alertas <b>desativados</b>.
alert-phase = 🔔 <b>{ $phase }</b> começou em { $channel }. Termina { $when }.
alert-near = ⏳ <b>{ $phase }</b> em { $channel } termina { $when }.
alert-near_unchosen = ⏳ <b>{ $phase }</b> em { $channel } termina { $when }, e <b>você ainda não fez sua escolha</b>.

help-roles = Os papéis
help-role = <b>{ $role }</b>: { $text }
help-night_order = A noite se resolve nesta ordem: { $steps }.
help-mafia =
    <b>Como jogar { game-mafia }</b>
    { $pitch }

    <b>1.</b> /mafia start abre uma sala. Seus amigos apertam <b>Entrar</b>, e você aperta <b>Começar</b>. Sem companhia? Agentes completam a mesa.
    <b>2.</b> Seu papel chega por DM, e o botão <b>Meu papel</b> também o mostra.
    <b>3.</b> De dia, converse e vote pelo menu ou digitando “voto” e um nome. Quem tiver mais votos sai e tem o papel revelado.
    <b>4.</b> À noite é a vez { -of_mafia }: a vítima é escolhida por DM.

    /mafia hints envia para você a lista dos mais suspeitos. /mafia ask faz uma pergunta a um jogador. /mafia export baixa uma partida encerrada.
help-pirate =
    <b>Como jogar Pirata</b>
    { $pitch }

    <b>1.</b> /pirate start abre uma sala. Seus amigos apertam <b>Entrar</b>, e você aperta <b>Começar</b>. Sem companhia? Agentes completam a mesa.
    <b>2.</b> Seu papel chega por DM, e o botão <b>Meu papel</b> também o mostra.
    <b>3.</b> Converse: digite, ou escolha uma frase pronta no menu.
    <b>4.</b> Vote pelo menu. Com quatro jogadores, dois dos três aldeões precisam acertar; com mais, a acusação cai sobre quem tiver mais votos.

    /pirate hints envia para você a lista dos mais suspeitos. /pirate ask faz uma pergunta a um jogador. /pirate export baixa uma partida encerrada.
help-roles_hint = Consulte um com /mafia roles role:NOME.
help-modifiers = 🔧 <b>Modificadores</b>, que vêm depois do papel em um modo
help-in_play = 🎭 <b>Em jogo aqui</b>
help-other_names = Outros nomes: { $names }.
help-see_also = Veja também: { $roles }.

claims-title = <b>📣 Declarações</b>, que podem ser mentira
claims-role = <b>{ $player }</b> diz ser { $role }
claims-no_role = <b>{ $player }</b>
claims-was = { $claim }, e era { with_article }
claims-quote = { $claim } · “{ $text }”
claims-report = ↳ { $finding }
claims-correct = Entendi errado? Retire uma declaração sua…
claims-withdraw_all = Retirar tudo o que declarei
claims-withdraw_report = Retirar meu relato sobre { $target }
claims-made = A mesa foi avisada.
claims-withdrawn = Declaração retirada, e a mesa foi avisada. /mafia claim faz uma nova.
