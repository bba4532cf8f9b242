"""A lesson for each game: a few set deals, and what is said as the engine plays them."""

from viuda.analysis.lessons.script import Lesson
from viuda.analysis.lessons.stud import STUD
from viuda.analysis.lessons.widow import LA_VIUDA, VIUDA_NEGRA

LESSONS: dict[str, Lesson] = {lesson.game: lesson for lesson in (VIUDA_NEGRA, LA_VIUDA, STUD)}
