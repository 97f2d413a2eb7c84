import json
import subprocess
import sys

import baize
import numpy as np
import pytest

# The white, and the 1 straight into the left side pocket, which is pocket 2.
LINED_UP = np.array([[0.4, 1.27], [0.1, 1.27]] + [[1.1, 0.3 + 0.2 * ball] for ball in range(8)])
STOP, FOLLOW, AWAY = [180, 1.5, 0, -0.4], [180, 1.5, 0, 0.4], [270, 0.3, 0, 0]


def random_shots(count, balls):
    """The balls are scattered about a grid, and the strokes are in thousandths."""
    random = np.random.default_rng(5)
    grid = np.array([[0.2 + 0.28 * (cell % 4), 0.2 + 0.3 * (cell // 4)] for cell in range(32)])
    layouts = np.array([random.permutation(grid)[:balls] for _ in range(count)])
    strokes = random.integers([0, 100, -350, -350], [360_000, 12_000, 350, 350], (count, 4)) / 1000
    return layouts + random.uniform(-0.1, 0.1, layouts.shape), strokes


def baize_shot(layouts, strokes):
    scenes = (
        json.dumps({"balls": [{"pos": pos} for pos in layout], "cue": {"aim_deg": aim, "speed": speed, "tip": tip}})
        for layout, (aim, speed, *tip) in zip(layouts.tolist(), strokes.tolist(), strict=True)
    )
    printed = subprocess.check_output(["baize", "shot", "-", "--no-contacts"], input="\n".join(scenes), text=True)
    return [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize(("game", "balls"), [(None, 7), ("nine-ball", 10), ("ten-ball", 11), ("eight-ball", 16)])
@pytest.mark.parametrize("threads", [1, 3])
def test_the_bits_are_those_of_baize_shot(game, balls, threads):
    layouts, strokes = random_shots(300, balls)
    results = baize_shot(layouts, strokes)
    out = baize.simulate(layouts, strokes, game=game, threads=threads)

    positions = np.array([[ball["pos"] for ball in result["balls"]] for result in results], float)
    assert out.positions.tobytes() == positions.tobytes()
    assert out.pockets.tolist() == [[ball.get("pocket", -1) for ball in result["balls"]] for result in results]
    assert out.ticks.tolist() == [result["ticks"] for result in results]
    assert (out.pocketed == (out.pockets >= 0)).all()
    assert out.pocketed[:, 0].any(), "no scratch was tried, after which the referee moves the white"


def test_each_shot_has_its_ruling():
    out = baize.simulate(LINED_UP, [STOP, FOLLOW, AWAY], game="nine-ball")

    assert out.rulings.kind.tolist() == ["shot", "foul", "foul"]
    assert out.rulings.foul.tolist() == ["", "scratch", "no_contact"]
    assert out.rulings.next_shooter.tolist() == [0, 1, 1]
    assert out.first_hit.tolist() == [1, 1, -1]
    assert out.pockets[:, :2].tolist() == [[-1, 2], [2, 2], [-1, -1]]


def test_a_position_names_the_shooter_whatever_the_toss_would_say():
    for seed in range(6):
        settings = {"seed": seed, "pool": {"first_break": "toss", "race_to": 3}}
        out = baize.simulate(LINED_UP, STOP, game="nine-ball", settings=settings, position={"shooter": 1})
        assert (out.rulings.kind[0], out.rulings.next_shooter[0]) == ("shot", 1)


def test_balls_that_are_down_take_no_part_and_the_last_one_wins():
    layout = np.zeros((10, 2))
    layout[[0, 9]] = LINED_UP[:2]
    out = baize.simulate(layout, STOP, game="nine-ball", pocketed=(layout == 0).all(axis=1))

    assert (out.rulings.ending[0], out.rulings.winner[0], out.rulings.next_shooter[0]) == ("nine_made", 0, -1)
    assert out.pocketed[0].tolist() == [False] + [True] * 9
    assert out.pockets[0].tolist() == [-1] * 9 + [2]
    assert (out.positions[0, 1:9] == 0).all()


def test_calls_and_groups_may_differ_from_row_to_row():
    layout = np.vstack([LINED_UP, [[0.9, 0.3 + 0.2 * ball] for ball in range(6)]])
    solids, stripes = {"groups": ["solids", "stripes"]}, {"groups": ["stripes", "solids"]}
    out = baize.simulate(
        layout,
        STOP,
        game="eight-ball",
        pocketed=[0] * 15 + [1],
        settings={"pool": {"rules": "wpa"}},
        calls=[(0, 0), (1, 2), (1, 5), baize.SAFETY, (9, 2)],
        position=[solids] * 4 + [stripes],
    )

    assert out.rulings.next_shooter.tolist() == [0, 0, 1, 1, 1]
    assert out.rulings.foul.tolist() == ["", "", "", "", "wrong_ball_first"]


def test_any_layout_of_an_array_in_memory_gives_the_same():
    layouts, strokes = random_shots(20, 3)
    plain = baize.simulate(layouts, strokes).positions
    layouts.flags.writeable = False

    assert (baize.simulate(layouts, np.asfortranarray(strokes)).positions == plain).all()
    assert (baize.simulate(layouts.tolist(), strokes.astype(">f8")).positions == plain).all()
    assert (baize.simulate(layouts[::-2], strokes[::-2]).positions == plain[::-2]).all()
    assert baize.simulate(layouts[:0], strokes[:0]).positions.shape == (0, 3, 2)
    assert baize.simulate(LINED_UP, strokes[:0], game="nine-ball").rulings.foul.shape == (0,)


def with_value(array, place, value):
    changed = np.array(array, float)
    changed[place] = value
    return changed


MANY, STROKES = np.tile(LINED_UP, (500, 1, 1)), np.tile(STOP, (500, 1))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"layouts": MANY[:, :, 0]}, r"layouts has the shape \(500, 10\)"),
        ({"layouts": [[[0, 1]], [[0, 1], [2]]]}, "layouts is not a regular array"),
        ({"layouts": None}, "layouts must hold numbers"),
        ({"layouts": MANY.astype(complex)}, "layouts must hold numbers"),
        ({"layouts": MANY[:, :9]}, "layouts has 9 balls; it must have the game's 10"),
        ({"layouts": MANY[:, :0], "game": None}, "layouts has 0 balls"),
        ({"layouts": with_value(MANY, ([499, 310], 3, 1), np.nan)}, r"layouts\[310\]: ball 3 .* not finite"),
        ({"layouts": with_value(MANY, (7, 2, 0), 1.5)}, r"layouts\[7\]: ball 2 .* off the 1.27 by 2.54 m table"),
        ({"layouts": with_value(MANY, (7, 2, 0), 1.26)}, r"layouts\[7\]: .*ball 2 .* not on the cloth"),
        ({"layouts": with_value(MANY, ([400, 70], 1), [0.41, 1.27])}, r"layouts\[70\]: .*balls 0 and 1 overlap"),
        ({"strokes": STROKES[:499]}, "layouts has 500, strokes has 499"),
        ({"strokes": STROKES[:, :2]}, r"strokes has the shape \(500, 2\)"),
        ({"strokes": STROKES.astype(str)}, "strokes must hold numbers"),
        ({"strokes": with_value(STROKES, (41, 1), 19)}, r"strokes\[41\]: speed is 19; it must be from 0.1 to 12"),
        ({"strokes": with_value(STROKES, (41, 0), np.inf)}, r"strokes\[41\]: aim_deg is inf"),
        ({"strokes": with_value(STROKES, (41, 2), 0.4)}, r"strokes\[41\]: tip_x and tip_y"),
        ({"pocketed": np.zeros(10)}, "pocketed must hold booleans"),
        ({"pocketed": np.ones(10, bool), "game": None}, r"pocketed\[0\]: ball 0"),
        ({"pocketed": np.arange(10) == 9}, r"layouts\[0\]: .*9"),
        ({"calls": (1, 6)}, r"calls\[0\]: pocket is 6"),
        ({"calls": baize.PUSH_OUT}, r"calls\[0\]: "),
        ({"calls": (1, 2), "game": None}, "need a game"),
        ({"game": "arcade"}, "game is 'arcade'"),
        ({"settings": {"tuning": {"fricton": 1}}}, "fricton"),
        ({"settings": {"tuning": {"rolling_friction": float("nan")}}}, "rolling_friction is not a finite"),
        ({"settings": "wpa"}, "settings must be a mapping"),
        ({"position": {"shooter": 2}}, "position.shooter is 2"),
        ({"position": [{}] * 499 + [{"shooter": 2}]}, r"position\[499\]: position.shooter is 2"),
        ({"position": [{}] * 499 + [{"shoter": 1}]}, r"position\[499\]: unknown field"),
        ({"pocketed": np.arange(10)}, "pocketed must hold booleans"),
        ({"calls": (10, 0)}, r"calls\[0\]: ball is 10; the most is 9"),
        ({"threads": 0}, "threads is 0"),
        ({"threads": 1.5}, "threads must hold whole numbers"),
    ],
)
def test_bad_input_is_named(changes, message):
    with pytest.raises(ValueError, match=message):
        baize.simulate(**{"layouts": MANY, "strokes": STROKES, "game": "nine-ball", **changes})


def test_a_shot_that_never_stops_is_refused():
    tuning = {"rolling_friction": 0, "sliding_friction": 0, "cushion_restitution": 1, "cushion_friction": 0}
    with pytest.raises(ValueError, match=r"strokes\[0\]: the balls still move"):
        baize.simulate([[0.5, 1.0]], [0, 1, 0, 0], settings={"tuning": tuning})


def test_numbers_at_their_edges_give_finite_outcomes_or_an_error():
    random = np.random.default_rng(9)
    edges = [0, -0.0, 5e-324, 0.028575, 0.5, 1.27, 2.54, 12, 360, -360, 1e308, np.nan, -np.inf]
    played = 0
    for _ in range(2000):
        layout, stroke = LINED_UP.copy(), np.array(STOP, float)
        layout[random.integers(10), random.integers(2)] = random.choice(edges)
        stroke[random.integers(4)] = random.choice(edges)
        try:
            out = baize.simulate(layout, stroke, game=random.choice([None, "nine-ball"]))
        except ValueError:
            continue
        played += 1
        assert np.isfinite(out.positions).all()
    assert played > 100


def test_other_threads_run_meanwhile_and_ctrl_c_stops_the_batch():
    """The signal comes from a Python thread, which sees the workers only if the GIL is free."""
    script = """
import os, signal, threading
import numpy as np, baize

signal.signal(signal.SIGINT, signal.default_int_handler)
rack, strokes = baize.Match("eight-ball").positions, np.tile([90.0, 12, 0, 0], (500_000, 1))

def interrupt(threads):
    while len(os.listdir("/proc/self/task")) <= threads + 1:
        pass
    os.kill(os.getpid(), signal.SIGINT)

threading.Thread(target=interrupt, args=[len(os.listdir("/proc/self/task"))]).start()
try:
    baize.simulate(rack, strokes, threads=1, settings={"tuning": {"rolling_friction": 0.0003}})
except KeyboardInterrupt:
    print("stopped", len(baize.simulate(rack, strokes[:3]).ticks))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=90) == "stopped 3\n"


@pytest.mark.parametrize("game", [None, "nine-ball"])
def test_a_fifth_column_raises_the_cue(game):
    down = np.arange(10) == 5
    out = baize.simulate(LINED_UP, [[*STOP, 0], [90, 9, 0, 0, 45]], game=game, pocketed=down)

    assert out.positions[0].tobytes() == baize.simulate(LINED_UP, STOP, game=game, pocketed=down).positions.tobytes()
    assert np.argwhere(out.off_table).tolist() == [[1, 0]]
    assert out.positions[1, 0, 1] == pytest.approx(2.54 + 0.15)
    with pytest.raises(ValueError, match=r"strokes\[0\]: elevation_deg is -1"):
        baize.simulate(LINED_UP, [*STOP, -1], game=game)
