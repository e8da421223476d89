"""LAMP pruning: python tools/prune_lamp.py --model best.pt --data D --speedup 2.0 --out DIR"""

import sys

from ultra_lightdefect.cli import main

if __name__ == "__main__":
    sys.exit(main(["prune", "--method", "lamp", *sys.argv[1:]]))
