"""Reads one line of text with PaddleOCR's recogniser, which RapidOCR's package holds.

Only the model's file is used: RapidOCR itself is never imported.
"""

import unicodedata
from functools import cache
from importlib.metadata import distribution

import cv2
import numpy as np
import onnxruntime

from grouping.engine.screenshot.regions import Pixels
from grouping.engine.screenshot.tile_text import Letter

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_HEIGHT = 48  # what the model was trained on
_LEAST_WIDTH = 48


class Recogniser:
    def __init__(self) -> None:
        onnxruntime.disable_telemetry_events()  # in case a host imported it before we did
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a request gets one core, like a solve
        options.enable_cpu_mem_arena = False  # gives memory back after each line
        path = str(distribution("rapidocr").locate_file(_MODEL))
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        listed = self._session.get_modelmeta().custom_metadata_map["character"].splitlines()
        classes = ["", *listed, " "]  # the first stands between letters
        # Without this, an I or an O alone is often read as a Chinese character.
        self._allowed = [at for at, text in enumerate(classes) if _is_latin(text)]
        self._letters = [classes[at] for at in self._allowed]

    def read(self, line: Pixels) -> list[Letter]:
        scaled = cv2.resize(
            line,
            (scaled_width(line), _HEIGHT),
            interpolation=cv2.INTER_AREA if len(line) > _HEIGHT else cv2.INTER_CUBIC,
        )
        spare = max(0, _LEAST_WIDTH - scaled.shape[1])
        padded = np.pad(scaled, ((0, 0), (spare // 2, spare // 2)), constant_values=255)
        batch = np.broadcast_to(padded.astype(np.float32) / 127.5 - 1, (1, 3, *padded.shape))
        steps = self._session.run(None, {"x": batch.copy()})[0][0][:, self._allowed]
        letters: list[Letter] = []
        last = 0
        for step in steps:
            best = int(step.argmax())
            if best and best == last:
                letters[-1] = max(letters[-1], Letter(self._letters[best], float(step[best])))
            elif best:
                letters.append(Letter(self._letters[best], float(step[best])))
            last = best
        return letters


def scaled_width(line: Pixels) -> int:
    """The line's width as the model sees it, to which its time is proportional."""
    return max(1, round(line.shape[1] * _HEIGHT / line.shape[0]))


@cache
def load_recogniser() -> Recogniser:
    return Recogniser()


def _is_latin(text: str) -> bool:
    is_accented = len(text) == 1 and unicodedata.name(text, "").startswith("LATIN") and text < "ƀ"
    return text.isascii() or is_accented or text in "£€¥°¿¡½"
