### Ready-made sentences, one a line.
### $deceiver reads "de la mafia", "un lobo" or "el pirata", and $honest "un ciudadano" or "un aldeano".

topic-accuse = Acusar a alguien
sentences-accuse =
    Creo que { $player } es { $deceiver }.
    { $player } miente.
    No confío en { $player }.
    { $player } me acusa, así que sospecho de { $player }.
    Ojo con { $player }.

topic-defend_self = Decir que eres inocente
sentences-defend_self =
    No soy { $deceiver }.
    Solo soy { $honest }.
    No tengo nada que ocultar.
    Votar por mí es desperdiciar el voto.

topic-defend = Defender a alguien
sentences-defend =
    { $player } no es { $deceiver }.
    Confío en { $player }.
    { $player } dice la verdad.
    No hay que votar por { $player }.

topic-vote = Anunciar tu voto
sentences-vote =
    Voto por { $player }.
    Quizá vote por { $player }.
    Votemos todos por { $player }.

topic-agree = Dar la razón a alguien
sentences-agree =
    Estoy de acuerdo con { $player }.
    Bien visto, { $player }.

topic-ask = Preguntar a alguien
sentences-ask =
    { $player }, ¿eres { $deceiver }?
    { $player }, ¿cuál es tu rol?
    { $player }, ¿de quién sospechas?
    { $player }, ¿por qué dices eso?

topic-remark = Opinar sobre alguien
sentences-remark =
    { $player } habla muy poco.
    { $player } habla demasiado.
    { $player } esquivó la pregunta.
    { $player } solo sigue a la mayoría.

topic-other = Charlar
sentences-other =
    Hola a todos.
    Todavía no tengo ni idea.
    Se acaba el tiempo.
    Bien jugado.
