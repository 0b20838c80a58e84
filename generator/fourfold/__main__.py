from fourfold.cli import main

main(prog_name="fourfold")
