from viuda.cli import main

main()
