from lfip.cli.main import main

main()
