### What the bot says of typed lines.

held-title = Ainda não enviada
held-why = Talvez essa mensagem fosse para outra pessoa, então eu <b>não</b> a enviei. Ela pode ir para:
held-table = • <b>todos</b> em { $channel } ({ $game })
held-team = • <b>seu time</b> em { $channel } ({ $game })
held-dead = • <b>os eliminados</b> em { $channel } ({ $game })

button-send_table = Todos · { $game }
button-send_team = Meu time · { $game }
button-send_dead = Eliminados · { $game }
button-discard = Descartar

reply-discarded = Descartada. Ninguém viu.

dm-untimely_talk = Só faz parte da partida o que você digita em { $channel } durante a conversa aberta, então essa fala não conta.
dm-unrecorded = O que você digitou não entrou no registro da partida. { $reason }
dm-dead_talk = Você está fora, então o que escreve em { $channel } não faz parte da partida. Por favor, não dê spoiler.
dm-masked_talk = A mesa em { $channel } é mascarada, então o que você digita lá não faz parte da partida e pode entregar quem você é. Use <b>Falar</b> ou /say, ou escreva para mim aqui.

## Typed votes and actions. The words that are read as orders are in detectors/speech/orders/.

order-counted = 🗳️ <b>{ $player }</b> vota em <b>{ $target }</b> ({ $count }).
order-withdrawn = 🗳️ <b>{ $player }</b> agora não vota em ninguém.
order-done = ✅ { $action }: <b>{ $targets }</b>
order-secret = Todos podem ler o que você digita em { $channel }. Para votar em segredo, digite aqui.
order-refused = Isso <b>não</b> valeu. { $reason }
order-unchanged = Isso não muda nada, então ficou tudo como estava.
order-meant = Você quis dizer <b>{ $choice }</b>? Só vale quando você apertar o botão.
order-whom = De quem você está falando? Só vale quando você escolher.
order-final = Isso não tem volta, então só vale quando você escolher abaixo.
order-game = Isso serve para mais de uma partida sua. Só vale quando você escolher.
order-asked = ❔ <b>{ $player }</b> · { $text }
order-turned_down = 🚫 <b>{ $player }</b> · Isso <b>não</b> valeu. { $reason }
order-choice = { $action }: { $targets }
button-order = { $choice }
button-order_in = { $choice } · { $game }

refused-no_such_ability = Você não pode fazer isso agora.

## A server that keeps its games quiet.

dm-removed_out = Apaguei sua mensagem em { $channel }, porque você está fora daquela partida e poderia dar spoiler. Vou fazer isso até ela acabar.
dm-removed_watcher = Apaguei sua mensagem em { $channel }, porque você conhece segredos daquela partida. Vou fazer isso até ela acabar.
dm-removed_untimely = Apaguei sua mensagem em { $channel }, porque os jogadores só podem postar lá quando todos podem falar.
dm-removed_masked = Apaguei sua mensagem em { $channel }. Durante uma partida mascarada, apago as de todo mundo, para que nenhuma revele quem está jogando. Os jogadores conversam com <b>Falar</b>, /say ou uma DM para mim.
quiet-unable = ⚠️ Este servidor me pediu para apagar as mensagens de quem não pode falar, mas não tenho permissão. Quem o gerencia pode me dar <b>Gerenciar mensagens</b> aqui, em <b>Editar canal</b> e depois <b>Permissões</b>, ou desativar a opção quiet em /tipoff settings.
