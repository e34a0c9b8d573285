"""A lesson: a real table with one learner at it, and a coach for whom the robots wait."""

from smazzata.live.lesson.kind import LESSON
from smazzata.live.lesson.state import Lesson, Setup

__all__ = ["LESSON", "Lesson", "Setup"]
