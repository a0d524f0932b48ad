"""Checks the category base: python -m tools.check_categories"""

import sys

from grouping.engine.lexicon.base import REFERENCE_FOLDER, base_faults, solvers_categories


def main() -> int:
    faults = base_faults() + base_faults(REFERENCE_FOLDER)
    categories = list(solvers_categories())
    memberships = sum(len(category.members) for category in categories)
    print(*faults, f"{len(categories)} categories, {memberships} memberships", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
