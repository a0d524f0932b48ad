"""From bytes to cells or plain data, with one library call for each kind of file."""
