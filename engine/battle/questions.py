"""A question that a rule has asked part-way through a command, as the orders and previews that answer it."""

from collections.abc import Mapping

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Headline, Order, Preview
from engine.battle.state import Choice, Question
from engine.board.values import Value

ANSWER = "answer"


def answers(question: Question) -> list[Order]:
    return [
        Order(Command(ANSWER, item=each.name), "answer", each.name, each.detail, cost=each.cost, topic=each.topic)
        for each in question.choices
    ]


def choice_of(question: Question, command: Command) -> Choice:
    for choice in question.choices:
        if command == Command(ANSWER, item=choice.name):
            return choice
    raise Refusal("not-now", f"Not now: {question.side} has to {'roll' if question.dice else 'answer'} first")


class Answer(Value, frozen=True):
    question: Question
    choice: Choice

    def preview(self) -> Preview:
        question, choice = self.question, self.choice
        return Preview(
            f"{question.title}: {choice.name}",
            tuple(Headline(*figure) for figure in choice.figures),
            choice.rows,
            choice.total,
            notes=choice.notes,
            spends=choice.spends,
            line=question.line and (*question.line, ""),
            standing=question.standing,
        )

    def harm(self) -> Mapping[str, float]:
        return {}

    def promise(self) -> float:
        return self.choice.worth

    def arrival(self) -> None:
        return None
