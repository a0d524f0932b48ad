"""What the costliest files within the readers' limits take: python -m benchmarks.readers

Each file is read in a process of its own, which reports its CPU time and peak memory.
"""

import io
import json
import resource
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable

from grouping.engine import InputError, formats

FULL = formats.MAX_FILE_BYTES - 200
HEADER = "Category,Word 1,Word 2,Word 3,Word 4\n"
ROWS = [[label, *(label + letter for letter in "ABCD")] for label in "WXYZ"]
GROUPS = [{"label": label, "words": words} for label, *words in ROWS]
YAML = "- groups:\n" + "".join(f"  - label: {a}\n    words: {b}\n" for a, *b in ROWS)
ODS_BOOK = (
    '<o:document-content xmlns:o="{0}office:1.0" xmlns:t="{0}table:1.0" xmlns:x="{0}text:1.0">'
    '<o:body><o:spreadsheet><t:table t:name="a">{1}</t:table></o:spreadsheet></o:body>'
    "</o:document-content>"
)


def filled(start: str, piece: str, end: str = "") -> bytes:
    return (start + piece * (FULL // len(piece.encode())) + end).encode()


def zipped(parts: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


def xlsx(end_tag: bytes, added: bytes) -> bytes:
    import openpyxl

    openpyxl.Workbook().save(out := io.BytesIO())
    with zipfile.ZipFile(out) as book:
        return zipped({n: book.read(n).replace(end_tag, added + end_tag) for n in book.namelist()})


def counted(cell: bytes, rows: int) -> bytes:
    """Rows that differ, since a workbook that packs too well is refused at once."""
    return b"".join(b"<row>" + cell % n + cell % 1 * 4 + b"</row>" for n in range(rows))


def ods(cell: str, rows: int) -> bytes:
    table = f"<t:table-row>{cell * 5}</t:table-row>" * rows
    content = ODS_BOOK.format("urn:oasis:names:tc:opendocument:xmlns:", table).encode()
    return zipped(
        {"mimetype": b"application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
    )


FILES: dict[str, Callable[[], bytes]] = {
    "15,000 typed puzzles": lambda: (
        "".join(f"{a}: {', '.join(b)}\n" for a, *b in ROWS).encode() * 15_000
    ),
    "15,000 CSV puzzles": lambda: (
        HEADER + "".join(",".join(r) + "\n" for r in ROWS) * 15_000
    ).encode(),
    "15,000 JSON puzzles": lambda: json.dumps([{"groups": GROUPS}] * 15_000).encode(),
    "YAML puzzles": lambda: YAML.encode() * 9_000,
    "long typed lines": lambda: filled("", "a: " + "'b', " * 190 + "\n"),
    "long lines of colons": lambda: filled("T: a, b, c, d\n", "a: b - c = (d, " * 60 + "\n"),
    "stray lines": lambda: b"T: a, b, c, d\n" * 4 + b"x y\n" * 99_000,
    "wide rows": lambda: (HEADER + ("a," * 99 + "\n") * 9_900).encode(),
    "tables side by side": lambda: (
        HEADER.replace("\n", ",") * 19 + "\n" + "a,b,c,d,e\n" * 99_000
    ).encode(),
    "JSON numbers": lambda: filled("[", "1,", "1]"),
    "JSON wrapped deep": lambda: filled(
        '{"a":' * 28 + '{"b":{"groups":[[]]},"c":[', '"x",', '"x"]' + "}" * 29
    ),
    "JSON cards": lambda: json.dumps([{"groups": [["a"] * 100] * 100}] * 100).encode(),
    "JSON5 numbers": lambda: filled("{a:[", "1,", "]}"),
    "JSON5 names": lambda: filled("{", "a:1,", "}"),
    "YAML values": lambda: filled("groups:\n  - [", "a,", "]"),
    "YAML nested": lambda: filled("groups:\n  - ", "- "),
    ".xlsx numbers": lambda: xlsx(b"</sheetData>", counted(b"<c><v>%d</v></c>", 90_000)),
    ".xlsx texts": lambda: xlsx(
        b"</sheetData>", counted(b'<c t="inlineStr"><is><t>%d</t></is></c>', 42_000)
    ),
    ".xlsx styles": lambda: xlsx(b"</cellXfs>", b"<xf/>" * 99_000),
    ".ods texts": lambda: ods("<t:table-cell><x:p>a</x:p></t:table-cell>", 9_000),
}


def measure() -> None:
    data, start = sys.stdin.buffer.read(), time.process_time()
    try:
        outcome = f"{len(formats.read_puzzles(data).puzzles):,} puzzles"
    except InputError as error:
        outcome = str(error)[:60]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"{time.process_time() - start:5.1f} s {megabytes:4} MB  {outcome}")


def main() -> None:
    program = [sys.executable, "-c", "from benchmarks.readers import measure; measure()"]
    for name in sys.argv[1:] or FILES:
        print(f"{name:22}", end="", flush=True)
        subprocess.run(program, input=FILES[name](), check=True)


if __name__ == "__main__":
    main()
