"""How a command tells of a problem, whether it stops or goes on to its next item."""

import sys

from ..certificates import certificate_advice


def print_problem(problem: Exception) -> None:
    advice = certificate_advice(problem)
    print(f"tipoff: {problem}. {advice}" if advice else f"tipoff: {problem}", file=sys.stderr)
