"""What the tagger sees of a line: short runs of words, with the players' names masked."""

import re
from itertools import pairwise

# Private-use characters, which stand for the player in question, any other player, and the speaker.
TARGET, ANOTHER, SPEAKER = "\ue000", "\ue001", "\ue002"
_SHOWN = {TARGET: "<t>", ANOTHER: "<o>", SPEAKER: "<me>"}
_TOKEN = re.compile(r"[\ue000-\ue002?,]|\+1|[^\W_]+")
_STRETCH = re.compile(r"(.)\1{2,}")
_PUNCTUATION = re.compile(r"[^\w# ]")
_MOST_TOKENS = 60
_SENTENCE = re.compile(r"[^.!?]+[.!?]*")
_READ_WHOLE = 120  # characters
_SAME = {
    word: meaning
    for meaning, words in {
        "mafia": "maf mafias mafioso mafiosos pirate pirates evil killer murderer imposter impostor scum"
        " werewolf werewolves wolf wolves scums",
        "innocent": "bystander bystanders villager villagers town townie towny civilian citizen inno",
        "sus": "suspicious suspect suss sussy shady fishy sketchy scummy",
        "you": "u ya",
        "your": "ur youre",
        "are": "r",
        "him": "her",
        "he": "she",
        "hes": "shes",
    }.items()
    for word in words.split()
}
_NEGATIONS = frozenset({"not", "no", "never", "dont", "isnt", "cant", "wont", "doesnt", "aint", "wouldnt"})
_NEGATION_REACH = 4


def plain(text: str) -> str:
    """Without case or punctuation, unless that is all there is."""
    return _PUNCTUATION.sub("", text.casefold()).strip() or text


def tokens(masked: str) -> list[str]:
    plain = _STRETCH.sub(r"\1", masked.casefold().replace("'", "").replace("\u2019", ""))
    return [_SHOWN.get(word) or _SAME.get(word, word) for word in _TOKEN.findall(plain)[:_MOST_TOKENS]]


def excerpt(masked: str) -> str:
    """A short line whole, and of a long one the sentences that name the player in question."""
    if len(masked) <= _READ_WHOLE or TARGET not in masked:
        return masked
    return "".join(sentence for sentence in _SENTENCE.findall(masked) if TARGET in sentence)


def features(masked: str) -> list[str]:
    found = tokens(masked)
    words = [word for word in found if word != ","]
    edged = ["^", *words, "$"]
    runs = [*found, *map(" ".join, pairwise(edged))]
    runs += map(" ".join, zip(edged, edged[1:], edged[2:], strict=False))
    for place, word in enumerate(words):
        if word in _NEGATIONS:
            runs += [f"not>{later}" for later in words[place + 1 : place + 1 + _NEGATION_REACH]]
        elif word == "<t>":
            runs += [f"<t>>{later}" for later in words[place + 1 : place + 5]]
            runs += [f"{earlier}><t>" for earlier in words[max(0, place - 4) : place]]
    return list(dict.fromkeys(["", *runs]))
