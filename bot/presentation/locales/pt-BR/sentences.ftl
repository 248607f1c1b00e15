### Ready-made sentences, one a line.
### $deceiver reads "da máfia", "lobisomem" or "o pirata", and $honest "um cidadão" or "um aldeão".
### Under one topic, either every sentence names $player or none does.

topic-accuse = Acusar alguém
sentences-accuse =
    Acho que { $player } é { $deceiver }.
    { $player } está mentindo.
    Não confio em { $player }.
    { $player } me acusa, então suspeito de { $player }.
    Fiquem de olho em { $player }.

topic-defend_self = Dizer que é inocente
sentences-defend_self =
    Eu não sou { $deceiver }.
    Sou só { $honest }.
    Não tenho nada a esconder.
    Votar em mim é jogar voto fora.

topic-defend = Defender alguém
sentences-defend =
    { $player } não é { $deceiver }.
    Eu confio em { $player }.
    { $player } está falando a verdade.
    Não votem em { $player }.

topic-vote = Declarar seu voto
sentences-vote =
    Vou votar em { $player }.
    Talvez eu vote em { $player }.
    Vamos todos votar em { $player }.

topic-agree = Concordar com alguém
sentences-agree =
    Concordo com { $player }.
    Faz sentido, { $player }.

topic-ask = Perguntar a alguém
sentences-ask =
    { $player }, você é { $deceiver }?
    { $player }, qual é o seu papel?
    { $player }, de quem você suspeita?
    { $player }, por que você diz isso?

topic-remark = Comentar sobre alguém
sentences-remark =
    { $player } fala muito pouco.
    { $player } fala demais.
    { $player } fugiu da pergunta.
    { $player } só vai na onda dos outros.

topic-other = Puxar papo
sentences-other =
    Oi, pessoal.
    Ainda não faço ideia.
    O tempo está acabando.
    Boa partida, gente.
