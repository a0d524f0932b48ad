"""How often a screenshot is read exactly, and how fast: python -m benchmarks.screenshots FOLDER"""

import json
import os
import shutil
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.screenshots import looks
from benchmarks.screenshots.drawing import Sample, draw
from benchmarks.screenshots.mishaps import MISHAPS, after
from benchmarks.screenshots.own_board import draw_own
from benchmarks.screenshots.wordlists import HELD_OUT_TEXTS, TUNING_TEXTS
from grouping.engine import InputError
from grouping.engine.screenshot import read_picture, read_tiles
from grouping.engine.words import word_key

Drawer = Callable[..., Sample]  # takes a browser, and a picture's number by name

SETS: dict[str, dict[str, Drawer]] = {
    "tuning": {look.name: partial(draw, look=look, texts=TUNING_TEXTS) for look in looks.TUNING}
    | {"our own": partial(draw_own, screen=looks.PHONE, scheme="light", texts=TUNING_TEXTS)},
    "held-out": {
        look.name: partial(draw, look=look, texts=HELD_OUT_TEXTS) for look in looks.HELD_OUT
    }
    | {"our own": partial(draw_own, screen=looks.LAPTOP, scheme="dark", texts=HELD_OUT_TEXTS)},
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures are kept between runs")
    parser.add_argument("--set", choices=SETS, default="tuning")
    parser.add_argument("--each", type=int, default=6, help="pictures of each look")
    parser.add_argument("--time", action="store_true", help="compare with plain RapidOCR")
    parser.add_argument("--after", nargs="+", choices=MISHAPS, help="spoil the pictures first")
    parser.add_argument("--seed", default="", help="any text, to spoil them in another way")
    options = parser.parse_args()
    samples = _samples(options.folder / options.set, SETS[options.set], options.each)
    if options.time:
        _time([sample.data for name, sample in samples.items() if name.endswith(" 0")][::3])
    elif options.after:
        for mishap in options.after:
            _score(mishap, _after(mishap, samples, options.each, options.seed))
    else:
        _score("as drawn", samples)


def _samples(folder: Path, drawers: dict[str, Drawer], each: int) -> dict[str, Sample]:
    folder.mkdir(parents=True, exist_ok=True)
    jobs = {
        f"{name} {number}": partial(drawer, number=number)
        for name, drawer in drawers.items()
        for number in range(each)
    }
    if missing := [name for name in jobs if not (folder / f"{name}.json").exists()]:
        with sync_playwright() as playwright:
            path = os.environ.get("CHROMIUM") or shutil.which("chromium")
            browser: Browser = playwright.chromium.launch(executable_path=path)
            for name in missing:
                sample = jobs[name](browser)
                (folder / name).write_bytes(sample.data)
                (folder / f"{name}.json").write_text(json.dumps(sample.tiles))
    return {
        name: Sample(
            (folder / name).read_bytes(), json.loads((folder / f"{name}.json").read_text())
        )
        for name in jobs
    }


def _after(mishap: str, samples: dict[str, Sample], each: int, seed: str) -> dict[str, Sample]:
    """Two pictures of each look. The looks take turns, so that every stage of a game is met."""
    return {
        name: sample._replace(data=after(mishap, sample.data, name + seed))
        for at, (name, sample) in enumerate(samples.items())
        if (at - at // each) % each < 2
    }


def _score(title: str, samples: dict[str, Sample]) -> None:
    counts = Counter[str]()
    for name, sample in samples.items():
        outcome, detail = _outcome(sample)
        counts[outcome] += 1
        if outcome != "exact":
            print(f"{name}: {outcome}. {detail}")
    print(f"{len(samples):5} pictures, {title}")
    for label, count in sorted(counts.items()):
        print(f"{count:5} {label}", flush=True)


def _outcome(sample: Sample) -> tuple[str, str]:
    """Exact is every tile in its place, with its spaces and punctuation. Letter case is ignored."""
    try:
        tiles, warning = read_picture(sample.data)
    except InputError as error:
        return "refused", str(error)
    if len(tiles) != len(sample.tiles):
        outcome = "tiles missing, with a warning" if warning else "tiles missing, in silence"
        return outcome, f"{len(tiles)} tiles, not {len(sample.tiles)}. {warning}"
    pairs = zip(tiles, sample.tiles, strict=True)
    wrong = {truth: tile for tile, truth in pairs if word_key(tile.text) != word_key(truth)}
    detail = "".join(f"{truth} read as {tile.text}. " for truth, tile in wrong.items()) + warning
    if not wrong:
        return "exact, with a warning" if warning else "exact", detail
    is_marked = warning or all(tile.doubtful for tile in wrong.values())
    return "a tile misread, and marked" if is_marked else "a tile misread, in silence", detail


def _time(pictures: list[bytes]) -> None:
    """CPU time on one thread, once warm. The readers take turns, so that they share any noise."""
    from rapidocr import RapidOCR

    plain = RapidOCR(
        params={"Global.log_level": "error", "EngineConfig.onnxruntime.intra_op_num_threads": 1}
    )
    readers: dict[str, Callable[[bytes], object]] = {
        "read_tiles": read_tiles,
        "RapidOCR": plain,
        "RapidOCR without its angle classifier": partial(plain, use_cls=False),
    }
    seconds = dict.fromkeys(readers, 0.0)
    for count, data in enumerate([pictures[0], *pictures]):
        plain.use_cls = True  # a call's options outlast it
        for name, read in readers.items():
            began = time.process_time()
            read(data)
            seconds[name] += time.process_time() - began if count else 0
    for name, total in seconds.items():
        print(f"{total / len(pictures):6.2f} s a picture, over {len(pictures)}: {name}")


if __name__ == "__main__":
    main()
