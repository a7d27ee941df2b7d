"""Asks OR-Tools CP-SAT whether the parties that the seating engine refused could have been seated.

Each line of the file that is named is a refusal: its `floor`, and `parties` with the refused one last.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from ortools.sat.python import cp_model

# In CP-SAT's deterministic time, so that the verdicts repeat.
EFFORT = 20


class Party(NamedTuple):
    """A party that needs one of its places, each a set of tables, from its start until its end."""

    start: int
    end: int
    places: tuple[tuple[int, ...], ...]


def model_of(parties: list[Party]) -> cp_model.CpModel:
    """Every party has a place, and no table has two parties as anyone arrives. Like parties share variables."""
    model = cp_model.CpModel()
    arrivals = sorted({party.start for party in parties})
    claims: dict[tuple[int, int], list[cp_model.IntVar]] = defaultdict(list)
    for party, count in Counter(parties).items():
        chosen = [model.new_bool_var("") for _ in party.places]
        model.add(cp_model.LinearExpr.sum(chosen) == count)
        moments = [moment for moment in arrivals if party.start <= moment < party.end]
        for place, is_chosen in zip(party.places, chosen):
            for table in place:
                for moment in moments:
                    claims[table, moment].append(is_chosen)
    for rivals in claims.values():
        model.add_at_most_one(rivals)
    return model


def verdict(parties: list[Party]) -> str:
    """Whether refusing was `right` or `wrong`, or is still `undecided`."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_deterministic_time = EFFORT
    # The linear relaxation settles most of these, so it is given every constraint and no presolve to wait for.
    solver.parameters.linearization_level = 2
    solver.parameters.add_lp_constraints_lazily = False
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    verdicts = {cp_model.INFEASIBLE: "right", cp_model.OPTIMAL: "wrong", cp_model.FEASIBLE: "wrong"}
    return verdicts.get(solver.solve(model_of(parties)), "undecided")


def main(refusals: Path) -> None:
    """Prints the verdicts for each floor."""
    floors: dict[str, Counter[str]] = defaultdict(Counter)
    for line in refusals.read_text(encoding="utf-8").splitlines():
        refusal = json.loads(line)
        parties = [Party(each["start"], each["end"], tuple(map(tuple, each["places"]))) for each in refusal["parties"]]
        floors[refusal["floor"]][verdict(parties)] += 1
    for floor, tally in floors.items():
        print(f"{floor}: {tally.total()} refusals, {tally['wrong']} wrong and {tally['undecided']} undecided by CP-SAT")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
