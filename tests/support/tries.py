"""Tries at levels and runs, as a device uploads them."""

from tests.support.uploads import played, upload

CHAIN = ("move", "undo", "redo", "restart", "give_up", "next_board", "end_run")


def steps_of(deals, boards):
    """Each board's moves, with the deal of the next between them."""
    return [step for at, moves in enumerate(boards) for step in ([deals[at], *moves] if at else moves)]


def at_level(level, *steps, **more):
    terms = {"game": level["game"], "house": level["house"], "deal": level["deals"][0]}
    return played(*steps, **(terms | {"run": {"level": level["id"]}} | more))


def proof_of(level):
    return steps_of(level["deals"], level["proof"])


def run_on(deal, *steps, **more):
    return played(*steps, deal=deal, run={"level": None}, **more)


def part_of(game, start, stop=None):
    """What a device sends once the server has the actions before `start`."""
    chain = [action["id"] for action in game["actions"][:start] if action["type"] in CHAIN]
    return game | {"after": chain[-1] if chain else None, "actions": game["actions"][start:stop]}


def outcome(player, game, **how):
    """`stored`, `behind`, `diverged`, or the code of the refusal."""
    (answer,) = upload(player, game, **how)
    return answer["code"] if answer["outcome"] == "refused" else answer["outcome"]


def records(player):
    return player.http.get("/api/logs").raise_for_status().json()["records"]


def under_way(player):
    return {game["code"] for game in player.http.get("/api/logs").raise_for_status().json()["games"]}
