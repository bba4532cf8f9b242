"""Every game under every house rule, played at random."""

from itertools import combinations, product
from random import Random

import viuda
from viuda.games import GAMES

BLINDS = [[1, 2], [2, 2], [3, 10]]


def _values(option):
    match option.KIND:
        case "flag":
            return [False, True]
        case "choice":
            return list(option.choices)
        case "blinds":
            return BLINDS
        case "numbers":
            return [[], option.default, [option.most, *[option.least] * (option.longest - 1)]]
    if option.choices:
        return list(dict.fromkeys([option.least, option.least + 1, option.most]))
    return [option.default, 2] if option.default is None else [option.least, min(option.most, 25)]


def house_rules(game):
    """A few settings, among which each value of an option meets each value of every other."""
    values = {option.name: _values(option) for option in GAMES[game].options}

    def pairs(setting):
        return set(combinations([(name, repr(value)) for name, value in setting.items()], 2))

    unmet, settings, generator = set(), [], Random(0)
    for names in combinations(values, 2):
        for both in product(*map(values.get, names)):
            unmet |= pairs(dict(zip(names, both, strict=True)))
    while unmet or not settings:
        tries = [{name: generator.choice(values[name]) for name in values} for _try in range(50)]
        settings.append(max(tries, key=lambda setting: len(pairs(setting) & unmet)))
        unmet -= pairs(settings[-1])
    return settings


def random_options(game, generator):
    return {option.name: generator.choice(_values(option)) for option in GAMES[game].options}


def random_deal(game, generator, options=None):
    """A hand on its own, with any house rules and uneven stacks, many of them short."""
    players = generator.choice(GAMES[game].players)
    options = options or random_options(game, generator)
    arguments = GAMES[game].invariants.any_deal(options, players, generator)
    return viuda.deal(game, players, seed=generator, **arguments)


def random_move(state, generator):
    """Any kind of move is about as likely as another, and a raise may be of any size."""
    verb = generator.choice(list(dict.fromkeys(move.verb for move in state.legal_moves)))
    move = generator.choice([move for move in state.legal_moves if move.verb == verb])
    if move.amount is None:
        return move
    view = state.view(state.to_act)
    least, most = view.min_to, view.max_to
    return f"{verb} {generator.choice([least, least, most, generator.randint(least, most)])}"


def random_states(state, generator):
    """This state, and each that follows it to the end of the hand."""
    yield state
    while not state.finished:
        state = state.play(random_move(state, generator))
        yield state
