from grouping.desk.series import DeskSeries


class FridayPuzzles(DeskSeries):
    name = "campus-quartett"  # readers' streaks are kept under it
