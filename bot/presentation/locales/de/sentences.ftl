### Ready-made sentences, one a line. $deceiver_negated reads "nicht Mafia", "kein Werwolf" or "nicht der Pirat".
### Under one topic, either every sentence names $player or none does.

topic-accuse = Jemanden beschuldigen
sentences-accuse =
    Ich glaube, { $player } ist { $deceiver }.
    { $player } lügt.
    Ich traue { $player } nicht.
    { $player } beschuldigt mich und macht sich damit verdächtig.
    Behaltet { $player } im Auge.

topic-defend_self = Deine Unschuld beteuern
sentences-defend_self =
    Ich bin { $deceiver_negated }.
    Ich bin nur { $honest }.
    Ich habe nichts zu verbergen.
    Eine Stimme gegen mich ist verschwendet.

topic-defend = Jemanden verteidigen
sentences-defend =
    { $player } ist { $deceiver_negated }.
    Ich vertraue { $player }.
    { $player } sagt die Wahrheit.
    Stimmt nicht gegen { $player }.

topic-vote = Deine Stimme ankündigen
sentences-vote =
    Ich stimme gegen { $player }.
    Vielleicht stimme ich gegen { $player }.
    Lasst uns alle gegen { $player } stimmen.

topic-agree = Jemandem zustimmen
sentences-agree =
    Ich sehe das wie { $player }.
    Guter Punkt, { $player }.

topic-ask = Jemanden fragen
sentences-ask =
    { $player }, bist du { $deceiver }?
    { $player }, was ist deine Rolle?
    { $player }, wen verdächtigst du?
    { $player }, warum sagst du das?

topic-remark = Etwas über jemanden anmerken
sentences-remark =
    { $player } sagt sehr wenig.
    { $player } redet zu viel.
    { $player } ist der Frage ausgewichen.
    { $player } läuft nur den anderen hinterher.

topic-other = Smalltalk
sentences-other =
    Hallo zusammen.
    Ich habe noch keine Ahnung.
    Die Zeit wird knapp.
    Gut gespielt.
