"""A game's lesson as its page is given it: every moment, as the learner's seat sees it."""

from viuda.analysis.lessons.script import LEARNER, Lesson, Tip
from viuda.room.practice import Practice
from viuda.view_types.board import LessonDeal, TipView


def lesson_view(lesson: Lesson, language: str) -> list[LessonDeal]:
    deals = list[LessonDeal]()
    for number, (deal, moments) in enumerate(lesson.played(), 1):
        practice = Practice.among_bots(moments[0].state, LEARNER, language, number)
        deals.append(
            {
                "hand": number,
                "clockwise": practice.clockwise,
                "moments": [
                    {
                        "step": practice.step(state, 0, language, learning=deal.learning),
                        "result": practice.result(state, language),
                        "tip": tip and _tip_view(tip, language),
                    }
                    for state, tip in moments
                ],
            }
        )
    return deals


def _tip_view(tip: Tip, language: str) -> TipView:
    return {
        "title": tip.title.say(language),
        "text": tip.text.say(language),
        "move": tip.move,
        "otherwise": tip.otherwise.say(language) if tip.otherwise else None,
    }
