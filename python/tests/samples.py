"""Scenarios that between them have every figure."""

from antmill import Scenario

SMALL = Scenario.ants(n=4, m=4, towers=4, damage=5, range=2, horizon=2_000)
BOARD = Scenario.drops(map="...4../4.3..4/2....1/..4.3./.4...4", starts=3)
ALL = {
    "survival": SMALL,
    "kills": SMALL.replace(objective="kills", rocks=[(2, 2)], fixed=[(0, 3)], forbidden=[(1, 1)]),
    "lifetime": SMALL.replace(objective="lifetime", horizon=300, patience=3_000),
    "defence": SMALL.replace(objective="defence", horizon=150, patience=3_000),
    "robust": SMALL.replace(objective="defence", robust={"damage": [4, 6]}, patience=3_000),
    "required": SMALL.replace(require="kills >= 150", objective="min:carried"),
    "own order": SMALL.replace(objective="towers,lifetime_kills", towers="3..4", patience=3_000),
    "drops": BOARD,
    "clear": BOARD.replace(objective="clear"),
}
