"""The coach: what each move is worth and why, from one seat's view. Numba loads at first use."""

from viuda.analysis.coach.advice import Advice, advise, hint
from viuda.analysis.coach.decisions import Decision, Verdict, judge, review

__all__ = ["Advice", "Decision", "Verdict", "advise", "hint", "judge", "review"]
