"""Times the generator: python -m benchmarks.generator_speed"""

import importlib
import statistics
import sys
import time

SEEDS = 200


def main() -> None:
    # CPU time, so that other work on the machine does not count.
    start = time.process_time()
    generator = importlib.import_module("grouping.engine.generator")
    generator.generate("meaning", 3, 0)
    print(f"import and first puzzle: {time.process_time() - start:.2f} s")
    generator.warm_up()
    print(f"import and warm_up(): {time.process_time() - start:.2f} s")
    for kind in generator.PUZZLE_KINDS:
        for difficulty in generator.DIFFICULTIES:
            times = []
            for seed in range(1, SEEDS + 1):
                start = time.process_time()
                generator.generate(kind, difficulty, seed)
                times.append(1000 * (time.process_time() - start))
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(
                f"{kind} {difficulty}: median {median:.0f}, 95% {slow:.0f}, max {max(times):.0f} ms"
            )
    if sys.platform == "linux":
        import resource

        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
