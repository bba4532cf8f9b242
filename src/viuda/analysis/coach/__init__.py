"""The coach: what each move is worth and why, from one seat's view. Only stud loads Numba."""

from viuda.analysis.coach.advice import Advice, advise, hint
from viuda.analysis.coach.decisions import Decision, Verdict, judge, review

__all__ = ["Advice", "Decision", "Verdict", "advise", "hint", "judge", "review"]
