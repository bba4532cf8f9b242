"""The face that each player wears. The drawings are in web/static/img/faces.svg."""

from dataclasses import replace

from viuda.games.options import one_of
from viuda.languages import _
from viuda.room.model.names import NICKNAMES
from viuda.room.model.people import Person
from viuda.room.model.refusals import not_now
from viuda.room.model.table import Table

# Until somebody picks they are an animal, since a name does not tell what its owner looks like.
ANIMALS = (
    *("fox", "cat", "owl", "bear", "frog", "rabbit"),
    *("panda", "lion", "pig", "penguin", "dog", "bull"),
)
PEOPLE = (
    *("grandmother", "grandfather", "rose", "beard", "curls", "cap"),
    *("plaits", "hat", "bob", "glasses", "scarf", "sailor"),
)
ROBOTS = (
    *("cyclops", "bulb", "kettle", "headphones", "funnel"),
    *("visor", "television", "robot", "butler"),
)


def faces(table: Table) -> dict[int, str]:
    """Of those who are seated. Bots, and people with none of their own, borrow one that is free."""
    people = sorted((person for _number, _seat, person in table.seated()), key=lambda each: each.id)
    worn = {person.id: person.face for person in people if person.face}
    for person in people:
        if not person.face:
            # A cash desk can have more people than there are faces.
            worn[person.id] = min(_in_turn(person), key=list(worn.values()).count)
    return worn


def first_face(table: Table, newcomer: Person) -> str | None:
    taken = {*faces(table).values(), *(person.face for person in table.people.values())}
    free = (face for face in _in_turn(newcomer) if face not in taken)
    return None if newcomer.bot else next(free, None)


def of_one(person: Person, other: Person) -> str | None:
    """The face of two who turn out to be one: the first's, unless the other's was surely picked."""

    def picked(each: Person) -> tuple[bool, bool]:
        return each.face in PEOPLE, each.face not in (None, _in_turn(each)[0])

    return max(person, other, key=picked).face


def _in_turn(person: Person) -> tuple[str, ...]:
    """A bot's face goes with its name."""
    kind = ROBOTS if person.bot else ANIMALS
    named = person.bot and person.name in NICKNAMES
    first = NICKNAMES.index(person.name) if named else (person.id - 1) % len(kind)
    return kind[first:] + kind[:first]


def pick(table: Table, person: Person, given: str) -> Table:
    """Somebody who has left their seat gives up their face to whoever wants it."""
    face = one_of("face", given, ANIMALS + PEOPLE)
    for who, worn in faces(table).items():
        if worn == face and who != person.id:
            raise not_now(_("{name} has that face. Pick another.", name=table.people[who].name))
    for other in [each for each in table.people.values() if each.face == face]:
        table = table.with_person(replace(other, face=None))
    return table.with_person(replace(table.people[person.id], face=face))
