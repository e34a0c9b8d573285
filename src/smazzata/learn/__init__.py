"""Lessons and quiz questions. Every answer and figure in them is asked of the engine."""

from smazzata.learn.questions.question import Choice, Exhibit, Question
from smazzata.learn.quiz import TOPICS, question, quiz

__all__ = ["TOPICS", "Choice", "Exhibit", "Question", "question", "quiz"]
