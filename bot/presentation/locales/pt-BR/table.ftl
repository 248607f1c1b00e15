### What happens at a table, for every front end.

card-heading = Seu papel
card-title = Você é <b>{ with_article }</b>.
card-alias = Nesta mesa, seu nome é <b>{ $player }</b>. Não conte a ninguém.
card-team = Com você { $team_among }: <b>{ $players }</b>.
card-informer = <b>{ $player }</b> é informante e não sabe. Se você escapar sem que nenhum aldeão vote nessa pessoa, ela entrega você e ninguém fica com as moedas.
card-no_vote = Você não vota. Ninguém consegue ver isso.
card-trait = • { $text }
card-out = Você está fora desta partida. Por favor, fique em silêncio até ela acabar.
card-night_log = <b>Em particular</b>
card-findings = <b>O que você descobriu</b>
card-will = Seu testamento: { $text }
card-teammate = { $player } ({ $role })
card-same_role = { $player }
card-unconfirmed_team = Os outros { $team }, cujo lado você não conhece: <b>{ $players }</b>.
card-chosen = { $action }: <b>{ $targets }</b>

event-dealt = 🎭 Papéis distribuídos: { $players } jogadores, sendo { $deceivers }.
event-deceivers_mafia = { $count } da máfia
event-deceivers_pirate = um pirata
event-say = <b>{ $player }:</b> { $text }
event-whisper = 🌙 <b>{ $player }:</b> { $text }
event-ghost = 👻 <b>{ $player }:</b> { $text }
event-narrate = 📖 <b>Narrador:</b> { $text }
event-spectator = 👀 <b>{ $name }</b> (assistindo): { $text }
event-spectate = 👀 <b>{ $name }</b> está assistindo e lê a conversa dos eliminados.
event-someone = Alguém
event-agreed = ⏩ Todos querem avançar, então a fase acaba em { $time }.
event-out_vote = ⚖️ A votação eliminou <b>{ $player }</b>.
event-out_night = 💀 <b>{ $player }</b> morreu durante a noite.
event-out_left = 🚪 <b>{ $player }</b> saiu da partida.
event-out_role = Era <b>{ with_article }</b>.
event-will = 📜 <b>{ $player }</b> deixou um testamento: { $text }
event-will_written = { $player } escreve um testamento: { $text }
event-found = { $player } descobre: { $text }
event-lineup = Em jogo: { $roles }.
event-counted =
    { $count ->
        [1] { $role }
       *[other] { $count } × { $role }
    }
event-chaos = É o caos: qualquer papel pode estar em jogo.
event-out_removed = 🚪 { $who } removeu <b>{ $player }</b>.
event-dead_removed = 🚪 { $who } removeu <b>{ $player }</b> da conversa dos eliminados.
event-paused = ⏸️ { $who } pausou a partida.
event-more_time = ▶️ { $who } pôs o relógio para correr. Tempo restante: { $time }.
event-resumed = ▶️ O relógio está correndo. Tempo restante: { $time }.
event-guess_on = ⏱️ Fiquei fora do ar, então há mais tempo para adivinhar os agentes.
event-blocked = 🚫 O Discord bloqueou algo que <b>{ $player }</b> escreveu, então ninguém viu e não ficou no registro.
event-unread = ⚠️ Fiquei fora do ar e não posso ler o histórico deste canal, então o que foi digitado nesse meio-tempo não entrou no registro da partida. Por favor, repitam. Quem gerencia o servidor pode evitar isso me dando a permissão <b>Ver histórico de mensagens</b>.
event-substitute = { $player } ({ $name })
event-idle = 💤 <b>{ $player }</b>, você não falou nem votou o dia todo. Com mais um dia assim, seu lugar pode ir para outra pessoa.
event-tie = 🎲 A votação empatou e foi decidida por sorteio.
event-quiet_night = Ninguém morreu durante a noite.
event-quiet_day = A votação não eliminou ninguém.
event-muted = 🔇 { $who } silenciou <b>{ $player }</b>.
event-unmuted = 🔊 { $who } deixou <b>{ $player }</b> voltar a falar.
event-unmasked = 👁️ Um moderador que não está jogando consultou quem é <b>{ $player }</b>.
event-hint = Dica para { $player }: { $suspects }
event-guess = { $player } aponta como agentes: { $agents }
event-mark = { $player } marca como mentiras: { $lies }
event-mark_none = { $player } não marca nenhuma fala como mentira.
event-quoted = “{ $text }”
event-agents = Agentes: { $agents }
event-nobody = ninguém
    .gender = nobody
event-agent = { $player } 🤖
event-confirm = 😇 Todos ficam sabendo que <b>{ $player }</b> é <b>{ with_article }</b>.
event-out_day = 💀 <b>{ $player }</b> morreu.
event-role = { with_article }

official-host = O anfitrião
official-moderator = Um moderador
official-playing_moderator = Um moderador que está jogando
official-named = <b>{ $player }</b>, que é da moderação e está jogando,

handover-idle = <b>{ $player }</b> ficou ausente
handover-left = <b>{ $player }</b> saiu
handover-removed = { $who } removeu <b>{ $player }</b>
handover-named = 🔁 { $gone }, então <b>{ $name }</b> assume esse lugar. Os dois nomes valem.
handover-person = 🔁 { $gone }, então um reserva assume esse lugar.
handover-agent = 🔁 { $gone }, então um agente assume esse lugar.

end-bystanders = 🎉 Vitória dos { -bystanders }
end-mafia = { -mafia_mark } Vitória { -of_mafia }
end-villagers = 🎉 Vitória dos aldeões
end-pirate = 🏴‍☠️ O pirata foge com o tesouro
end-nobody = ⚓ Ninguém vence
end-jester = 🃏 Vitória do { role-jester }
end-killer = 🪓 Vitória do assassino em série
end-turned_in = O pirata escapou, mas o informante não levou nenhum voto e o entregou.
end-abandoned = 🛑 Partida interrompida
end-idle = Ninguém matou e ninguém votou por três rodadas.
end-stalemate = Ninguém foi eliminado por trinta rodadas.
end-stopped = Ela foi encerrada.
end-stopped_by = { $who } encerrou a partida.
end-deserted = Todas as pessoas saíram.
end-uncounted = Um jogador usou a moderação para silenciar ou remover outro, então esta partida fica fora das estatísticas.
end-channel = O bot não consegue mais postar no canal da partida.
end-too_few = Restam poucos jogadores.
end-error = Algo deu errado no bot. O registro da partida foi guardado.
end-accused = A votação apontou <b>{ $player }</b>.
end-no_accused = A votação não apontou ninguém.
end-informer = <b>{ $player }</b> era informante.
end-seat = { $mark } <b>{ $player }</b> era { with_article }{ $notes }
end-voted = votou em { $target }
end-coins =
    { $coins ->
        [1] { $coins } moeda
       *[other] { $coins } moedas
    }
end-guess = Quem era agente? Dê seu palpite: as máscaras caem { $when }.
end-reveal = 🎭 Caem as máscaras
end-was = <b>{ $player }</b> era { $names }
end-an_agent = um agente 🤖
end-then = { $first }, depois { $second }
end-guesses =
    { $count ->
        [1] { $count } de { $of } achou que era agente
       *[other] { $count } de { $of } acharam que era agente
    }
end-footer = Partida { $game }
end-survivor = 🛟 Vitória do sobrevivente
end-executioner = 🎯 Vitória do carrasco
end-witch = 🧙 Vitória da bruxa

hint-title = 🔎 Sua dica · { $phase }
hint-chance = Sem nenhuma pista, cada um teria { $chance }.
hint-thin = <b>Ainda há poucas pistas</b>, então isto é pouco mais que um chute.
hint-suspect = <b>{ $player }</b> · { $p }
hint-certain = { $p } (é certo)
hint-team = Time mais provável: <b>{ $players }</b> · { $p }
hint-reason = ↳ { $reason }
hint-rest = Menos prováveis: { $players }
hint-footer = A dica erra bastante. Os impostores também recebem uma, então mostrá-la não prova nada.
hint-transfer = As porcentagens não foram medidas em partidas como esta.

menu-nobody = Ninguém
menu-vote = 🗳️ Votar em…
menu-topic = Dizer uma frase pronta…
menu-about = Sobre quem?
menu-sentence = Escolha uma frase
menu-guess = Marque todos que você acha que são agentes
menu-lies = Marque suas falas que foram mentira. Elas entram no registro da partida.
menu-line = Sua fala
menu-setup = Escolher papéis
menu-switches = Mais regras
menu-length = Duração { $phase_genitive } (ex.: 90s, 5m ou 8h)
menu-roles = Papéis; os demais são { -bystanders }
menu-roles_example = { role-godfather }, { role-mafioso }, { role-detective }, { role-doctor }
menu-second = E o segundo?
menu-confirm = { $action }: { $targets }? Não tem volta.
menu-yes = Sim
menu-no = Não
menu-action = O que você faz?
menu-settings_tie = Em caso de empate
menu-settings_opening = A primeira fase
