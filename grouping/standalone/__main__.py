from grouping.standalone.cli import main

main()
