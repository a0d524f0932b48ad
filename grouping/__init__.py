from grouping import moved

moved.install()
