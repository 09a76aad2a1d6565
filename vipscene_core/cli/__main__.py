from vipscene_core.cli import main

main()
