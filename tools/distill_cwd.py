"""CWD distillation: python tools/distill_cwd.py --student pruned.pt --teacher teacher.pt --data D --out DIR"""

import sys

from ultra_lightdefect.cli import main

if __name__ == "__main__":
    sys.exit(main(["distill", "--method", "cwd", *sys.argv[1:]]))
