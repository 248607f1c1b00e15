### A server's settings and records, and a person's data.

percent = { $number }%

in_days =
    { $days ->
        [1] um dia
       *[other] { $days } dias
    }

server-title = Configurações deste servidor
server-settings =
    <b>Canais:</b> { $channels }
    <b>Modo padrão:</b> { $setup }
    <b>Tempos padrão:</b> { $lengths }
    <b>Dicas:</b> { $hints }
    <b>Agentes:</b> { $agents }
    <b>Idioma:</b> { $language }
    <b>Tema:</b> { $theme }
    <b>Silêncio:</b> { $quiet }
    <b>Detector:</b> { $detector }
    <b>Partidas encerradas ficam guardadas por:</b> { in_days }
server-everywhere = todos
# These two follow nouns of either gender and number.
server-allowed = sim
server-off = não
server-quiet = sim, então apago as mensagens dos eliminados, e as dos jogadores à noite
server-cannot_remove = ⚠️ <b>O silêncio exige a permissão Gerenciar mensagens</b>, que eu não tenho { $where }. Para concedê-la: <b>Configurações do servidor</b>, <b>Cargos</b>, meu cargo, <b>Permissões</b>, <b>Gerenciar mensagens</b>. Ou, para um só canal: <b>Editar canal</b> e depois <b>Permissões</b>. Até lá, essas mensagens ficam.
server-here = neste canal
server-in_channels = em { $channels }
server-by_locale = { $language }, conforme a configuração do servidor no Discord
server-footer = Mude-as com as opções de /tipoff settings. Elas valem para as novas salas.

# As Discord's settings name them.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensagens
permission-send_messages_in_threads = Enviar mensagens em tópicos
permission-embed_links = Inserir links
permission-attach_files = Anexar arquivos

stats-title = { $game } neste servidor
stats-share = { $part } de { $whole } ({ $percent })
stats-none = nada ainda
stats-you = <b>Suas vitórias:</b> { $wins }
stats-honest = Do lado honesto: { $wins }
stats-deceiver = Do lado dos impostores: { $wins }
stats-server = <b>Partidas decididas aqui:</b> { $games }
stats-hints = A última dica do dia tinha um impostor no topo: { $right }. Ao acaso: { $chance }.
stats-agents = Agentes ocultos descobertos: { $spotted }
stats-leaderboard = 🏆 Ranking de { $game }
stats-rating = <b>Sua pontuação:</b> { $points } ({ $change } na última partida), { $place }º lugar de { $people } · { $season }
stats-place = <b>{ $place }.</b>
stats-leader = { $place } <b>{ $name }</b> · { $points } · venceu { $wins } de { $games }
stats-empty = Nenhuma partida ainda.
stats-unrated =
    { $count ->
        [1] Uma partida ainda está sendo pontuada.
       *[other] { $count } partidas ainda estão sendo pontuadas.
    }
stats-footer = Todos começam com 1000. A pontuação leva em conta o seu lado, o modo e quem mais jogou. Partidas só contra agentes não contam.
stats-posted = Postado.
button-higher_places = Posições acima
button-lower_places = Posições abaixo
button-post_board = Postar neste canal

season-preseason = Pré-temporada
season-numbered = Temporada { $number }
season-named = Temporada { $number }: { $name }
season-not_started = <b>{ $season }</b>, até que quem gerencia o servidor use /tipoff season start
season-running = <b>{ $season }</b> · desde { $date }
season-over = <b>{ $season }</b> · encerrada em { $date }
season-pick = Outra temporada
season-started = A <b>{ $season }</b> começou, e todos partem de 1000. /mafia leaderboard e /pirate leaderboard mostram esta e as anteriores.
season-confirm = Encerrar a <b>{ $season }</b>? As posições ficam definitivas, e nenhuma partida pontua até você iniciar a próxima temporada. As partidas ainda em andamento não contam para ela.
season-ended = A <b>{ $season }</b> acabou. /mafia leaderboard mostra as posições finais, e permite postá-las. /tipoff season start inicia a próxima.
button-end_season = Encerrar temporada
refused-season_running = A temporada { $number } ainda está em andamento. Encerre-a primeiro, com /tipoff season end.
refused-no_season_running = Essa temporada não está em andamento. /tipoff season start inicia uma.
refused-no_such_season = Este servidor não tem a temporada { $number }.

privacy-title = Seus dados
privacy-policy =
    Quando você entra em uma partida, guardo seu ID e seu nome de exibição do Discord, seu papel, o que você diz na partida (inclusive à noite), seus votos, as dicas que você viu e sua pontuação. Se você narra, assiste ou espera por um lugar, guardo seu ID, seu nome e o que você escreve nessa partida. Também guardo seu fuso horário, se você informar um, e suas partidas semanais. Não guardo mais nada do que você escreve.

    Durante uma partida, quem narra vê todos os papéis e conversas particulares, e os espectadores leem a conversa dos eliminados. Qualquer pessoa do servidor pode ver e postar o ranking dele.

    Uma partida encerrada pode ser exportada por quem a jogou ou narrou, por quem gerencia este servidor e por quem mantém este bot. As exportações trazem nomes, mas não IDs. Nada do que você escreve é usado para treinar modelos.

    As partidas são apagadas depois de <b>{ in_days }</b>, e a pontuação, junto com a última partida dela. Os dados de um servidor são apagados <b>{ $removed } dias</b> depois que sou removido dele.

    /tipoff data envia uma cópia para você. /tipoff erase apaga seus dados. /tipoff report fala com quem mantém este bot.
privacy-voice = Em partidas com agentes, a conversa pública também vai para um modelo de linguagem que redige as falas deles.
privacy-contact = Contato: { $contact }
privacy-copy = Tudo o que está guardado sobre você.
privacy-confirm = Isto apaga seu ID, seu nome, suas falas, suas estatísticas e suas pontuações de todas as partidas encerradas, em todos os servidores. Também encerra suas partidas semanais e cancela suas inscrições. Seus lugares e votos ficam, sem nome, para que os outros jogadores não percam as partidas deles. Não dá para desfazer.
privacy-erased =
    Pronto. Seus dados foram apagados de { $count ->
        [1] uma partida.
       *[other] { $count } partidas.
    }
privacy-unfinished =
    { $count ->
        [1] Uma partida ainda não acabou, então não mexi nela. Apague de novo quando ela terminar.
       *[other] { $count } partidas ainda não acabaram, então não mexi nelas. Apague de novo quando terminarem.
    }
privacy-reported = Obrigado. Quem mantém este bot pode ler seu relato, junto com seu ID.
