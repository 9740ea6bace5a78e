from tellwright.cli import main

main()
