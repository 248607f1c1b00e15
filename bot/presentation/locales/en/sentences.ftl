### Ready-made sentences, one a line, for a table with a theme or in another language.
### $deceiver reads "mafia" or "the pirate", and $honest "a bystander" or "a villager".
### Under one topic, either every sentence names $player or none does.

topic-accuse = Accuse someone
sentences-accuse =
    I think { $player } is { $deceiver }.
    { $player } is lying.
    I do not trust { $player }.
    { $player } accuses me, so I suspect { $player }.
    Keep an eye on { $player }.

topic-defend_self = Say you are innocent
sentences-defend_self =
    I am not { $deceiver }.
    I am just { $honest }.
    I have nothing to hide.
    A vote for me is wasted.

topic-defend = Stand up for someone
sentences-defend =
    { $player } is not { $deceiver }.
    I trust { $player }.
    { $player } is telling the truth.
    Do not vote for { $player }.

topic-vote = Declare your vote
sentences-vote =
    I am voting for { $player }.
    I might vote for { $player }.
    Let us all vote for { $player }.

topic-agree = Agree with someone
sentences-agree =
    I agree with { $player }.
    Good point, { $player }.

topic-ask = Ask someone
sentences-ask =
    { $player }, are you { $deceiver }?
    { $player }, what is your role?
    { $player }, who do you suspect?
    { $player }, why do you say that?

topic-remark = Remark on someone
sentences-remark =
    { $player } says very little.
    { $player } talks too much.
    { $player } dodged the question.
    { $player } just follows the crowd.

topic-other = Small talk
sentences-other =
    Hello, everyone.
    I have no idea yet.
    Time is running out.
    Well played.
