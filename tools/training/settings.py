"""The sizes and rates of training. They were chosen on a third of the training boards."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    networks: int = 3  # trained apart, then averaged
    units: int = 24
    epochs: int = 6
    rate: float = 6e-3
    decay: float = 0.3
    dropout: float = 0.1  # of features, board by board
    link_units: int = 24
    link_epochs: int = 5
    link_rate: float = 5e-3
    link_decay: float = 0.6
    # Before those epochs each table learns alone. Otherwise one that starts behind another which
    # sees the same links gets no share of the odds, and so no gradient, and never recovers.
    epochs_apart: int = 1
    without: tuple[str, ...] = ()  # prefixes of the features to leave out
