"""A Gymnasium environment for each refereed game. Importing this registers them, as "baize/NineBall-v0" and so on."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from baize import GAMES, Match, Ruling
from baize._checks import numbers_of

Observation = dict[str, Any]

_AGENT = 0
_LEAST_SPEED, _MOST_SPEED = 0.1, 12.0
_MOST_TIP = 0.5
_LEVELS = ("easy", "medium", "hard")


class PoolEnv(gymnasium.Env[Observation, NDArray[np.float32]]):
    """One match against a bot. A step is one shot of the agent's, and all that the bot then plays.

    An action is six numbers from -1 to 1: aim, speed, the tip's two offsets, and where to put a ball in hand.
    The reward is 1 for winning a rack, and -1 for losing one.
    """

    def __init__(
        self,
        game: str = "nine-ball",
        opponent: str = "easy",
        settings: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"render_mode is {render_mode!r}, and there is none; env.unwrapped.match.svg() draws it")
        if game not in GAMES:
            raise ValueError(f"game is {game!r}; it must be one of {', '.join(GAMES)}")
        if opponent not in _LEVELS:
            raise ValueError(f"opponent is {opponent!r}; it must be one of {', '.join(_LEVELS)}")
        self._game, self._opponent, self._settings = game, opponent, settings
        self.match = Match(game, settings=settings)
        balls = len(self.match.pocketed)
        self.action_space = spaces.Box(-1.0, 1.0, (6,), np.float32)
        self.observation_space = spaces.Dict(
            {
                "positions": spaces.Box(0.0, 1.0, (balls, 2), np.float32),
                "pocketed": spaces.MultiBinary(balls),
                "targets": spaces.MultiBinary(balls),
                "ball_in_hand": spaces.Discrete(2),
            }
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        # A bot that has the first break may run out, which leaves the agent nothing to do.
        for _ in range(100):
            self.match = Match(self._game, seed=int(self.np_random.integers(2**32)), settings=self._settings)
            self._play_until_the_agent_shoots()
            if not self.match.status.finished:
                return self._observe(), {}
        raise ValueError("with these settings, the bot wins before the agent has a shot")

    def step(self, action: NDArray[np.float32]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        numbers = np.array(numbers_of("action", action, (6,)))
        if not np.isfinite(numbers).all():
            raise ValueError(f"action[{np.argmin(np.isfinite(numbers))}] is not finite")
        lead = self._lead()
        ruling = self._shoot(np.clip(numbers, -1, 1))
        self._play_until_the_agent_shoots()
        info = {"foul": ruling.foul, "ruling": ruling.sentence}
        return self._observe(), float(self._lead() - lead), self.match.status.finished, False, info

    def _shoot(self, action: NDArray[np.float64]) -> Ruling:
        if self.match.status.ball_in_hand:
            with suppress(ValueError):  # Where it may not go, it is played from where it lies.
                self.match.place(*((action[4:] + 1) / 2 * self.match.table_size))
        speed = float(np.interp(action[1], (-1, 1), (_LEAST_SPEED, _MOST_SPEED)))
        tip = _MOST_TIP * action[2:4] / max(1.0, float(np.hypot(*action[2:4])))
        aim = 180 * action[0]
        return self.match.shoot(aim, speed, tip, elevation_deg=self.match.least_elevation(aim, tip))

    def _play_until_the_agent_shoots(self) -> None:
        """The agent's own prompts are answered as a bot would answer them."""
        while not (status := self.match.status).finished and not (status.seat == _AGENT and status.may_shoot):
            self.match.play_bot(self._opponent)

    def _lead(self) -> int:
        ours, theirs = self.match.status.scores
        return ours - theirs

    def _observe(self) -> Observation:
        status, pocketed = self.match.status, self.match.pocketed
        positions = np.clip(self.match.positions / self.match.table_size, 0, 1)
        numbers = np.arange(len(pocketed))
        targets = np.isin(numbers, status.targets) if status.targets else ~pocketed & (numbers > 0)
        return {
            "positions": np.where(pocketed[:, None], 0, positions).astype(np.float32),
            "pocketed": pocketed.astype(np.int8),
            "targets": targets.astype(np.int8),
            "ball_in_hand": np.int64(status.ball_in_hand),
        }


for _game in GAMES:
    gymnasium.register(
        f"baize/{_game.title().replace('-', '')}-v0",
        entry_point="baize.gym:PoolEnv",
        kwargs={"game": _game},
        max_episode_steps=200,
    )
