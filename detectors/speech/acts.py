"""The speech acts that structured sentences carry and the tagger finds."""

ACCUSE = "accuse"
DEFEND_SELF = "defend_self"
DEFEND = "defend"
AGREE = "agree"
ASK = "ask"
REMARK = "remark"  # on how another player behaves
VOTE = "vote"  # declares or urges one
OTHER = "other"

ACTS = (ACCUSE, DEFEND_SELF, DEFEND, AGREE, ASK, REMARK, VOTE, OTHER)
HOSTILE = frozenset({ACCUSE, VOTE})
