"""Any of the games as a PettingZoo AEC environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from viuda.envs.encodings import Observer
from viuda.envs.features import Encoding, action_mask, chosen
from viuda.errors import MalformedError
from viuda.games import Match, Move, State, View, find_game
from viuda.games.listed import generator_for
from viuda.games.options import Options, one_of, whole_number
from viuda.languages import _

Observation = dict[str, Any]


class ViudaEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_0` has seat 0. `layout` says where each named part lies in an observation."""

    agent_selection: str
    _match: Match | None
    _moves: dict[int, Move]
    _state: State

    def __init__(
        self,
        game: str,
        players: int,
        episode: str,
        most_hands: int,
        render_mode: str | None,
        history: bool,
        options: Options,
    ) -> None:
        super().__init__()
        self._game, self._players, self._options = find_game(game), players, options
        self._observer = Observer(self._game, history)
        self._whole = one_of("episode", episode, ("game", "hand")) == "game"
        self._most_hands = whole_number("most_hands", most_hands, 1, 10**9)
        if options.get("open_ended"):
            raise MalformedError("bad_option", _("An episode must end, so it is not open-ended."))
        self.render_mode = render_mode and one_of("render_mode", render_mode, ("ansi", "human"))
        self.metadata = {
            "name": f"{self._game.name.replace('-', '_')}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self._generator = generator_for(None)
        self._start()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]

        self.layout = self._observer.layout(self._state.view(0))
        width, actions = max(part.stop for part in self.layout.values()), self._encoding.ACTIONS
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (width,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Options | None = None) -> None:
        if seed is not None:
            self._generator = generator_for(seed)
        self._start()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._settle()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = chosen(self.moves(agent), action)
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if self._match is None:
            self._state = self._state.play(move)
        else:
            self._match = self._match.play(move)
            self._state = self._match.state
        self._settle()

    def observe(self, agent: str) -> Observation:
        mask = action_mask(self._encoding, self.moves(agent))
        blocks = self._observer.blocks(self.view(agent)).values()
        return {"observation": np.concatenate(list(blocks)), "action_mask": mask}

    def view(self, agent: str) -> View:
        """What the agent sees and remembers, as a bot is handed it."""
        return self._state.view(self.possible_agents.index(agent), recall=True)

    def moves(self, agent: str) -> dict[int, Move]:
        """The agent's legal actions, and the move that each makes."""
        return dict(self._moves) if self._state.to_act == self.possible_agents.index(agent) else {}

    def action_for(self, move: str) -> int:
        """The action for a bot's move. A raise gets the nearest size that has one."""
        wanted = self._state.legal(move)
        moves = self.moves(self.agent_selection)
        alike = [
            at
            for at, ours in moves.items()
            if (ours.verb, ours.cards) == (wanted.verb, wanted.cards)
        ]
        return min(alike, key=lambda at: abs((moves[at].amount or 0) - (wanted.amount or 0)))

    def render(self) -> str | None:
        """The table with every card, for a person to watch."""
        table = str(self._match or self._state)
        if self.render_mode != "human":
            return table
        print(table, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _encoding(self) -> Encoding:
        return self._observer.encoding

    def _start(self) -> None:
        game, players, options = self._game, self._players, self._options
        self._match = Match.start(game, players, options, self._generator) if self._whole else None
        self._state = (
            self._match.state if self._match else game.setup(players, options).deal(self._generator)
        )

    def _settle(self) -> None:
        """Pay and retire whoever is done, deal on if the game goes on, and pick who steps next."""
        if self._match is not None:
            self._deal_on(self._match)
        elif self._state.result:
            for agent, stack in zip(self.agents, self._state.setup.stacks, strict=True):
                self.rewards[agent] = self._encoding.reward(self.view(agent), stack)
                self.terminations[agent] = True
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[self._state.to_act or 0]
        playing = self._state.to_act is not None and (self._whole or not self._state.result)
        self._moves = self._encoding.moves(self.view(self.agent_selection)) if playing else {}
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def _deal_on(self, match: Match) -> None:
        while match.state.finished:
            cut_short = not match.finished and match.number >= self._most_hands
            for seat, agent in enumerate(self.possible_agents):
                out = match.finished or not match.stacks[seat]
                if agent in self.agents and (out or cut_short):
                    self.rewards[agent] = float(match.worth(seat) - match.stakes[seat])
                    (self.terminations if out else self.truncations)[agent] = True
            if match.finished or cut_short:
                break
            match = match.next_hand()
        self._match, self._state = match, match.state
