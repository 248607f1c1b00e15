"""Tells a name that calls a player from one that speaks of them: "Bo did Al vote?" has one of each."""

from collections.abc import Sequence

from .lexicon import STOPS, is_person, is_role, is_seat, word_set

AUXILIARIES = word_set("is are am was were do does did has have had can could would should will shall")
LEAD_INS = word_set("""ok okay so and but hey hi hello yo wait well um uh hm hmm oh also now then sorry lol
    btw alright""")
SUBJECTS = word_set("anyone everyone there it that this we people")
_AFTER_A_SUBJECT = word_set("""s or and just never also still really only always already said says thinks
    seems looks sounds feels keeps went got knows wants needs must might may sus for too not
    maybe probably definitely""")
_BEFORE_AN_OBJECT = word_set("""of about on for against with to by from at than after like as or and not why
    it is was be are out off up maybe vote voted voting trust trusts believe suspect suspects suspected
    accuse accused accusing defend defended defending kill killed lynch lynched hang hanged check checked
    pick choose blame blamed push pushed pushing saved protect protected eliminate eliminated attacked
    mention mentioned backed sussed shot the""")
_TRAILERS = word_set("please then though lol")


def called(words: Sequence[str]) -> int | None:
    """The place of the name that the line is addressed to."""
    seats = [place for place, word in enumerate(words) if is_seat(word)]
    opening = (it for it in seats if _opens(words, it) and _calls_first(words, it))
    closing = (it for it in reversed(seats) if it and _closes(words, it) and _calls_last(words, it))
    return next(opening, next(closing, None))


def _opens(words: Sequence[str], place: int) -> bool:
    before = (word for word in reversed(words[:place]) if word not in LEAD_INS)
    return next(before, ".") in STOPS


def _closes(words: Sequence[str], place: int) -> bool:
    return next((word for word in words[place + 1 :] if word not in _TRAILERS), ".") in STOPS or (
        words[place + 1] in ("and", "because") and not is_person(words[min(place + 2, len(words) - 1)])
    )


def _calls_first(words: Sequence[str], place: int) -> bool:
    following, second, third = (*words[place + 1 : place + 4], ".", ".", ".")[:3]
    if following in STOPS:
        is_listed = is_seat(second) and third in (",", "and")
        return not is_listed and words[max(0, place - 1)] != "and"
    if following in AUXILIARIES:
        if (following, second) == ("do", "not"):  # an order
            return True
        second = third if second == "not" else second
        goes_on = (
            (second in ("the", "a", "our") or is_role(second)) and len(words) - place > 5 and "?" in words
        )
        is_general = second in ("mafia", "a") and following in ("would", "could", "do", "does", "did", "can")
        return is_general or is_person(second) or second in SUBJECTS or goes_on
    if following in ("mafia", "innocent"):  # "Bo mafia" says what Bo is, and "Bo town reads" asks for some
        return second not in STOPS
    return following not in _AFTER_A_SUBJECT and not following.endswith(("ed", "ing"))


def _calls_last(words: Sequence[str], place: int) -> bool:
    if words[place - 1] not in _BEFORE_AN_OBJECT:
        return words[place - 1] not in AUXILIARIES
    # In "who do you trust Bo" the object is "who", so Bo is not.
    clause = words[max((at + 1 for at in range(place) if words[at] in STOPS), default=0) : place]
    if "who" not in clause:
        return False
    rest = clause[clause.index("who") + 1 :]
    has_subject = len(rest) > 2 and rest[0] in AUXILIARIES and (is_person(rest[1]) or rest[1] == "we")
    return list(rest[-2:]) in (["it", "is"], ["is", "it"]) or (has_subject and "think" not in rest)
