from smazzata.cli import main

main()
