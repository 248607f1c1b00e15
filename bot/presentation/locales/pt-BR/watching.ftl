### Narrators and spectators.

watch-lobby_narrator = 📖 <b>{ $name }</b> narra, e vê todos os papéis, ações noturnas e conversas particulares.
watch-lobby_spectators =
    { $count ->
        [0] 👀 Espectadores não veem os papéis, mas podem falar com os eliminados.
       *[other] 👀 Espectadores ({ $names }) não veem os papéis, mas podem falar com os eliminados.
    }
watch-narrating = Você narra e comanda a partida, sem lugar na mesa. Os papéis e as ações noturnas chegam por DM. Use /say para narrar.
watch-narrating_dm = Você está narrando a partida de { $game } em { $channel }. Os segredos dela chegam aqui.
watch-spectating = Você está assistindo. As novidades e a conversa dos eliminados chegam por DM, e você pode responder por lá. Enquanto assiste, e depois que a partida começa, você não pode entrar na mesa.
watch-spectating_dm = Você está assistindo à partida de { $game } em { $channel }. O que escrever aqui vai para os eliminados.
watch-without_dms = ⚠️ Não consigo te mandar DM, mas o botão <b>Meu papel</b> mostra tudo o que iria por lá.
watch-title_narrator = Narrador
watch-title_spectator = Espectador
watch-you_narrator = Você vê tudo. Por favor, não entregue nada.
watch-you_spectator = Você está assistindo e pode falar com os eliminados. Por favor, não entregue nada.
watch-phase = <b>{ $phase }</b>
watch-role = { $mark } <b>{ $player }</b>: { $role }
watch-informer = <b>{ $player }</b> é informante.
watch-used = { $player } · { $action }: { $targets }
watch-removed = <b>{ $name }</b> não está mais assistindo, e não pode voltar nesta partida.

button-narrate = Narrar
button-watch = Assistir
button-late_watch = Assistir
button-late_join = Ficar de reserva
button-write_narrator = Postar narração
button-write_spectator = Falar com eliminados

refused-already_watching = Você já está assistindo a esta partida. Use /say para falar e o comando leave para sair.
refused-has_narrator = { $name } está narrando esta partida.
refused-leave_to_watch = Você tem um lugar nesta mesa. Aperte Sair primeiro.
refused-no_spectators = O anfitrião fechou esta partida para espectadores.
refused-nobody_seated = Ninguém entrou ainda.
refused-not_watching = Você não está narrando esta partida nem assistindo a ela.
refused-playing_not_watching = Você já teve um lugar nesta partida, então não pode assistir.
refused-stopped_watching = Você parou de assistir a esta partida, e não pode voltar.
refused-too_many_spectators = Esta partida comporta { $most } espectadores, e já lotou.

setting-spectators = Espectadores podem falar com os eliminados
