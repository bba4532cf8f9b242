"""Every game under every house rule, played at random."""

from itertools import product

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
    return [option.default, 2] if option.default is None else [option.least, min(option.most, 25)]


def house_rules(game):
    """Every combination of a game's options, each number at a low and a high value."""
    options = GAMES[game].options
    names = [option.name for option in options]
    return [dict(zip(names, values, strict=True)) for values in product(*map(_values, options))]


def random_deal(game, generator):
    """A hand on its own, with any house rules and uneven stacks, many of them short."""
    players = generator.choice(GAMES[game].players)
    options = {option.name: generator.choice(_values(option)) for option in GAMES[game].options}
    if game == "stud":
        del options["blinds_double"], options["open_ended"]
        most = options["blinds"][1] * generator.choice([2, 8, 60])
    else:
        offers = GAMES[game].rules.rebuys
        options["centre"] = generator.randrange(14)
        options["rebuys"] = offers[generator.randrange(len(offers) + 1) :]
        most = 2
    stacks = [generator.randint(1, most) for _seat in range(players)]
    return viuda.deal(game, players, seed=generator, stacks=stacks, **options)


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
